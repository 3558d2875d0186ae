#include "tests/rig/message_shop.h"
#include "tests/ui_rig/console.h"

using namespace quayside;
using namespace quayside::test;

class SettingsPageTest : public QObject
{
    Q_OBJECT

private slots:
    void removesWhatNothingElseNeeds()
    {
        Shop shop("# Top\n[queues.q]\n\n[queues.r]\n\n[schedules.s]\nqueue = 'q'\nevery = '1h'");
        shop.pushNumbers("q", 1);
        Console console(shop.path());
        const auto remove = [&](const QString &page, const QString &table, const QString &row) {
            console.open(page);
            console.clickRow(table, row);
            console.click("editSettings");
            console.click("remove");
            console.click("confirm");
        };
        remove("queues", "queueTable", "q|");
        console.awaitNotice("schedules.s.queue");
        remove("schedules", "scheduleTable", "s|");
        console.awaitNotice("Removed");
        remove("queues", "queueTable", "q|");
        waitUntil([&] { return shop.read("quayside.toml") == "# Top\n\n[queues.r]\n"; });
        QCOMPARE(shop.count("q", JobState::Waiting), 1);
    }

    void renamesAQueueWithItsJobs()
    {
        Shop shop("[queues.q]");
        shop.pushNumbers("q", 1);
        Console console(shop.path());
        console.open("settings");
        console.clickRow("settingTables", "q|Queue");
        console.click("rename");
        auto *dialog = console.window.findChild<QInputDialog *>();
        dialog->setTextValue("work");
        dialog->accept();
        console.rowWith("settingTables", "work|Queue");
        QCOMPARE(shop.job(1).queue, "work");
    }

    void theUndoOfANoticeLeavesOthersActions()
    {
        Shop shop("[queues.q]");
        shop.pushNumbers("q", 2);
        Console console(shop.path());
        console.open("jobs");
        console.find<ui::Page>("jobs")->act({ActionKind::Cancel}, QList<JobId>{1});
        console.awaitNotice("Cancelled 1");
        shop.act(ActionKind::Cancel, {2});
        console.followNotice("Cancelled 1");
        shop.awaitState(1, JobState::Waiting);
        QCOMPARE(shop.stateOf(2), JobState::Cancelled);
    }

    void aQueueWithoutATableGetsOne()
    {
        MessageShop shop(1);
        shop.setCampaign("on = 'orders'");
        Console console(shop.path());
        console.open("queues");
        console.clickRow("queueTable", "orders");
        console.click("pushJob");
        auto *queues = console.find<QComboBox>("pushQueue");
        QCOMPARE(queues->count(), 1); // Not the built-in one.
        queues->window()->close();

        console.click("editSettings");
        console.type("timeout", "soon");
        console.click("revert");
        console.type("attempts", "2");
        console.click("save");
        console.rowWith("settingTables", "orders|Queue");
        QVERIFY(shop.read("quayside.toml").endsWith("[queues.orders]\nattempts = 2\n"));
    }

    void mendsAFileThatIsNotToml()
    {
        Shop shop("[queues.q]");
        shop.write("quayside.toml", "# a\u00a0b\r\n[queues.q\r\n");
        Console console(shop.path());
        console.followNotice("line 2");
        auto *editor = console.find<QPlainTextEdit>("fileText");
        waitUntil([&] { return editor->find("queues.q"); });
        editor->moveCursor(QTextCursor::EndOfLine);
        QTest::keyClicks(editor, "]]");
        console.click("save");
        QVERIFY_CONTAINS(console.find<ui::NoticeStrip>("verdict")->text(), "line 2");
        QTest::keyClick(editor, Qt::Key_Backspace);
        console.click("save");
        console.rowWith("settingTables", "q|Queue");
        QCOMPARE(shop.read("quayside.toml"), "# a\u00a0b\r\n[queues.q]\r\n");
    }

    void theEditorNeverOverwritesAnOutsideEdit()
    {
        Shop shop("[queues.q]");
        Console console(shop.path());
        console.open("settings");
        console.clickRow("settingTables", "quayside.toml");
        auto *editor = console.find<QPlainTextEdit>("fileText");
        QTRY_COMPARE(editor->toPlainText(), "[queues.q]\n");
        QTest::keyClicks(editor, "#");
        shop.configure("[queues.other]");
        console.click("save");
        console.awaitNotice("changed elsewhere");
        console.click("revert");
        QTRY_COMPARE(editor->toPlainText(), "[queues.other]\n");
    }

    void aTestTriesWhatTheFormSays()
    {
        MessageShop shop(1);
        shop.setCampaign("");
        Console console(shop.path());
        console.open("settings");
        const auto test = [&](const QString &row, const QString &field, const QString &text) {
            console.clickRow("settingTables", row);
            console.type(field, text);
            console.click("test");
        };
        test("c|Campaign", "audience", "SELECT id FROM nobody");
        console.awaitNotice("nobody");
        test("All brands", "command", "./absent.sh");
        console.awaitNotice("absent.sh");
        test("database", "database", "sqlite:absent.db");
        console.awaitNotice("absent.db");
    }
};

QUAYSIDE_TEST(SettingsPageTest)
#include "settings_page_test.moc"
