#include "core/operations/nsq/nsq_actions.h"
#include "tests/rig/nsq_servers.h"
#include "tests/rig/shop.h"
#include "ui/nsq/nsq_page.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace quayside::test {
namespace {

/// The page, showing, on a workspace of its own whose engine runs.
struct NsqDesk : Shop
{
    explicit NsqDesk(const QString &settings) : Shop(settings)
    {
        QObject::connect(&page, &ui::Page::noticed, &page, [this](const ui::Notice &given) { notice = given.text; });
        for (const ui::Table *table : page.findChildren<ui::Table *>())
            new QAbstractItemModelTester(table->model(), &page);
        page.show();
    }

    /// The newest of that name, since a dialog that has closed may not be deleted yet.
    template <typename Widget>
    Widget &find(const char *name = nullptr) const
    {
        const QList<Widget *> found = name ? page.findChildren<Widget *>(name) : page.findChildren<Widget *>();
        if (found.isEmpty())
            abortTest(u"The page has no "_s + name);
        return *found.last();
    }

    void trigger(const char *action) const { find<QAction>(action).trigger(); }
    void type(const char *field, const QString &text) const { find<QLineEdit>(field).setText(text); }
    void click(const char *button) const { find<QPushButton>(button).click(); }
    void openTab(int index) const { find<QTabWidget>("topicTabs").setCurrentIndex(index); }

    QString cell(const char *table, const QString &key, const QString &column) const
    {
        const ui::Table &view = find<ui::Table>(table);
        const auto row = std::ranges::find(view.rows(), key, &ui::TableRow::key);
        for (int i = 0; row != view.rows().end() && i < row->cells.size(); ++i) {
            if (view.model()->headerData(i, Qt::Horizontal) == column)
                return row->cells[i].text;
        }
        return {};
    }

    QString auditLog()
    {
        QStringList lines;
        for (const AuditRecord &record : must(listAudit(workspace(), 99)))
            lines << record.action + ' ' + record.subject;
        return lines.join('\n');
    }

    QString notice;
    Backend backend{path(), {}};
    ui::NsqPage page{backend};
};

} // namespace

class NsqPageTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_NSQ(); }

    void offersToConnectAndSavesOnlyAServerThatAnswers()
    {
        const Lookupd lookupd;
        const Nsqd nsqd({lookupd.option()});
        NsqDesk desk("# Mine\n");
        QTRY_VERIFY(desk.find<ui::Table>("nsqAbsent").findChild<QPushButton *>()->isVisible());
        desk.trigger("connectNsq");
        desk.type("server", lookupd.tcp());
        desk.click("submit");
        QTRY_VERIFY(desk.find<ui::NoticeStrip>("requestError").text().contains(lookupd.tcp()));
        desk.type("server", lookupd.http());
        desk.click("submit");
        QTRY_COMPARE(desk.cell("serverTable", nsqd.tcp(), "State"), "Up");
        QVERIFY(desk.read("quayside.toml").startsWith("# Mine\n"));
    }

    void administersTheClusterAndAsksBeforeLosingMessages()
    {
        const Nsqd first;
        Nsqd second;
        NsqDesk desk(u"[nsq]\nnsqd = ['%1', '%2']\nnsqd_http = ['%3', '%4']"_s.arg(first.tcp(), second.tcp(),
                                                                                   first.http(), second.http()));
        desk.trigger("create");
        desk.type("topic", "work");
        desk.type("channel", "test");
        desk.click("submit");
        QTRY_COMPARE(desk.cell("topicTable", "work/test", "State"), "No consumer");

        desk.trigger("publish");
        desk.find<QPlainTextEdit>("body").setPlainText("two\nlines");
        desk.click("submit");
        QTRY_COMPARE(desk.cell("topicTable", "work/test", "Depth"), "1");
        desk.find<ui::Table>("topicTable").selectKey("work/test");
        QCOMPARE(desk.cell("perNodeTable", first.tcp(), "Depth"), "1");
        QCOMPARE(desk.cell("perNodeTable", second.tcp(), "Depth"), "0");
        QCOMPARE(desk.cell("perNodeTable", first.tcp(), "State"), "No consumer");

        desk.find<QComboBox>("scope").setCurrentText(second.tcp());
        desk.trigger("pause");
        desk.find<QComboBox>("scope").setCurrentIndex(0);
        QTRY_COMPARE(desk.cell("topicTable", "work/test", "State"), "Partly paused");

        second.kill();
        desk.trigger("empty");
        QVERIFY_CONTAINS(desk.find<QMessageBox>().text(), "lost now: 1.");
        QVERIFY(!desk.auditLog().contains("nsq empty"));
        desk.click("confirm");
        QTRY_COMPARE(desk.cell("topicTable", "work/test", "Depth"), "0");
        QTRY_VERIFY(desk.notice.contains("did not follow: nsqd " + second.tcp()));
        QVERIFY_CONTAINS(desk.auditLog(), "nsq empty failed work/test: nsqd " + second.tcp());
        QTRY_COMPARE(desk.cell("serverTable", second.tcp(), "State"), "Down");

        desk.trigger("delete");
        desk.click("confirm");
        QTRY_COMPARE(desk.find<ui::Table>("topicTable").rows().size(), 1);
    }

    void anErrorMakesRoomForItselfInADialog()
    {
        const Nsqd nsqd;
        NsqDesk desk("[nsq]\n" + nsqd.settings());
        desk.trigger("create");
        const QDialog &dialog = desk.find<QDialog>();
        QTRY_VERIFY(dialog.isVisible());
        const int fieldHeight = desk.find<QLineEdit>("topic").height();
        desk.type("topic", "no spaces allowed");
        desk.click("submit");
        QTRY_VERIFY(desk.find<ui::NoticeStrip>("requestError").isVisible());
        QTRY_VERIFY(dialog.height() >= dialog.heightForWidth(dialog.width()));
        QTRY_COMPARE(desk.find<QLineEdit>("topic").height(), fieldHeight);
    }

    void doesNotCountWhatADownNodeHolds()
    {
        const Lookupd lookupd;
        Nsqd nsqd({lookupd.option()});
        NsqDesk desk(u"[nsq]\nlookupd = ['%1']"_s.arg(lookupd.http()));
        QTRY_COMPARE(desk.cell("serverTable", nsqd.tcp(), "State"), "Up");
        desk.trigger("publish");
        desk.type("topic", "work");
        desk.find<QPlainTextEdit>("body").setPlainText("one");
        desk.click("submit");
        QTRY_COMPARE(desk.cell("topicTable", "work", "Depth"), "1");

        nsqd.kill();
        QTRY_COMPARE(desk.cell("topicTable", "work", "State"), "On no node");
        QCOMPARE(desk.cell("topicTable", "work", "Depth"), ui::Cell::count({}).text);
        desk.trigger("delete");
        QVERIFY_CONTAINS(desk.find<QMessageBox>().text(), "is unknown");
    }

    void chartsWatchesAndReplaysASubscriptionsMessages()
    {
        const Nsqd nsqd;
        NsqDesk desk("[nsq]\nsample_every = '200ms'\n" + nsqd.settings()
                     + "[queues.work]\ncommand = ['test', '-e', 'mended']\nattempts = 1\n"
                       "[subscriptions.work]\ntopic = 'work'\nqueue = 'work'\n");
        QTRY_VERIFY(nsqd.log().contains("new channel(quayside)"));
        emit desk.page.noticed({}); // Spares the wait for the next snapshot.
        QTRY_COMPARE(desk.find<ui::Table>("clientTable").rows().size(), 1);
        QTRY_COMPARE(desk.find<QWidget>("rateChart").accessibleName(), "In/s 0, Out/s 0");

        desk.openTab(3);
        desk.trigger("watch");
        QTRY_VERIFY(nsqd.log().contains("new channel(quayside-tail"));
        for (const char *body : {"<b>plain</b>", "{}"})
            must(publishMessage(desk.workspace(), {"work"}, body));
        QTRY_COMPARE(desk.cell("liveTable", "1", "Message"), "<b>plain</b>");

        desk.openTab(4);
        QTRY_VERIFY(nsqd.log().contains("deleting channel quayside-tail"));
        auto &failed = desk.find<ui::Table>("failedTable");
        QTRY_COMPARE(failed.rows().size(), 2);
        desk.write("mended", {});
        failed.selectKey(failed.rows().first().key);
        desk.trigger("retry");
        QTRY_COMPARE(failed.rows().size(), 1);
        failed.selectAll();
        desk.trigger("publishAgain");
        desk.click("confirm");
        QTRY_COMPARE(desk.backend.status().countsOf("work")[JobState::Done], 2);
        QTRY_COMPARE(desk.backend.status().countsOf("work")[JobState::Cancelled], 1);
    }
};

QUAYSIDE_TEST(NsqPageTest)

} // namespace quayside::test

#include "nsq_page_test.moc"
