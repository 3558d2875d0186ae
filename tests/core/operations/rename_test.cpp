#include "core/base/json.h"
#include "core/jobs/queue_renames.h"
#include "core/operations/settings/renaming.h"
#include "core/operations/settings/settings_edit.h"
#include "core/workspace/settings/settings_text.h"
#include "core/workspace/settings_memory.h"
#include "tests/rig/feed_shop.h"
#include "tests/rig/message_shop.h"
#include "tests/rig/servers.h"

using namespace quayside;
using namespace quayside::test;

class RenameTest : public QObject
{
    Q_OBJECT

    static void addWays()
    {
        QTest::addColumn<bool>("isByHand");
        QTest::newRow("by command") << false;
        QTest::newRow("by hand") << true;
    }

    static void queueFiles(FeedShop &shop, int files)
    {
        for (int n = 1; n <= files; ++n)
            shop.upload(u"%1.csv"_s.arg(n + 10), shop.table(n + 1));
        must(setPaused(shop.workspace(), {PauseKind::Queue, ImportQueue}, true));
        shop.runUntilIdle();
        must(setPaused(shop.workspace(), {PauseKind::Queue, ImportQueue}, false));
    }

    static void queueMail(MessageShop &shop, const MailHost &mail)
    {
        shop.setCampaign("channels = ['inbox', 'email']\n" + mail.settings());
        must(setPaused(shop.workspace(), {PauseKind::Queue, MailQueue}, true));
        shop.send();
        must(setPaused(shop.workspace(), {PauseKind::Queue, MailQueue}, false));
    }

private slots:
    void aBrandKeepsItsWaitingFilesAndItsBaseline_data() { addWays(); }
    void aBrandKeepsItsWaitingFilesAndItsBaseline()
    {
        QFETCH(bool, isByHand);
        FeedShop shop("key = 'sku'");
        shop.deliver("0.csv", shop.table(1));
        queueFiles(shop, 20);
        isByHand ? shop.editByHand("brands.acme", "brands.tools")
                 : must(renameTable(shop.workspace(), "brands", "acme", "tools"));
        shop.runUntilIdle();

        QCOMPARE(shop.received("tools").size(), 20);
        QCOMPARE(shop.files("ftp/acme/backup").size(), 21);
        QCOMPARE(must(listFiles(shop.workspace(), "tools", 50)).size(), 21);
        const Job first = shop.jobs(ImportQueue)[1];
        QCOMPARE(jsonText(first.result, "added"), "1");
        QCOMPARE(jsonText(first.payload, "brand"), "tools");

        shop.editByHand("[brands.tools]", "[brands.acme]\nurl = 'ftp/other'\n[brands.tools]");
        QCOMPARE(must(listFiles(shop.workspace(), "acme", 50)).size(), 0);
    }

    void theFilesOfAMissingBrandWaitForIt()
    {
        FeedShop shop("[brands.other]\nurl = 'ftp/other'");
        queueFiles(shop, 3);
        shop.editByHand("[brands.acme]\nurl = 'ftp/acme'", "# gone");
        shop.runUntilIdle();
        for (const Job &job : shop.jobs(ImportQueue))
            QVERIFY_CONTAINS(shop.detail(job.id).waitReason, "no brand \"acme\"");
        shop.editByHand("# gone", "[brands.acme]\nurl = 'ftp/acme'");
        shop.runUntilIdle();
        QCOMPARE(shop.received().size(), 3);
    }

    void aMovedWorkspaceGivesEachFileOneJob()
    {
        FeedShop shop("");
        queueFiles(shop, 3);
        const QTemporaryDir moved;
        std::filesystem::copy(QDir(shop.path()).filesystemPath(), QDir(moved.path()).filesystemPath(),
                              std::filesystem::copy_options::recursive);
        shop.cli({"-w", moved.path(), "pause", "imports"});
        QCOMPARE(shop.cli({"-w", moved.path(), "run", "--until-idle"}).code, 0);
        QCOMPARE(shop.cli({"-w", moved.path(), "jobs", "--json", "--queue", "imports"}).out.count('\n'), 3);
    }

    void aCampaignKeepsItsWaitingMailAndItsLedger_data() { addWays(); }
    void aCampaignKeepsItsWaitingMailAndItsLedger()
    {
        QFETCH(bool, isByHand);
        const MailHost mail;
        MessageShop shop(10);
        queueMail(shop, mail);
        shop.pause(true);
        isByHand ? shop.editByHand("campaigns.c]", "campaigns.d]")
                 : must(renameTable(shop.workspace(), "campaigns", "c", "d"));
        shop.runUntilIdle();
        QCOMPARE(mail.records().size(), 0);

        must(setPaused(shop.workspace(), {PauseKind::Campaign, "d"}, false));
        must(sendCampaign(shop.workspace(), "d"));
        shop.runUntilIdle();
        QCOMPARE(mail.records().size(), 10);
        QCOMPARE(shop.sql("SELECT count(*) FROM messages"), "10");
        QCOMPARE(shop.view().sent, 20);
        QCOMPARE(must(lookUpUser(shop.workspace(), "1")).first().campaign, "d");
    }

    void theMailOfTheLastCampaignWaitsForIt()
    {
        const MailHost mail;
        MessageShop shop(3);
        queueMail(shop, mail);
        must(setSuppressed(shop.workspace(), "u1@shop.example", true));
        const QByteArray settings = shop.read("quayside.toml");
        shop.configure(mail.settings());
        shop.runUntilIdle();
        QCOMPARE(mail.records().size(), 0);
        QVERIFY_CONTAINS(shop.detail(shop.jobs(MailQueue).first().id).waitReason, "no campaign \"c\"");
        shop.configure(settings);
        shop.runUntilIdle();
        QCOMPARE(mail.records().size(), 2);
    }

    void aRemovedCampaignIsNotTakenForALaterOne()
    {
        MessageShop shop(2);
        shop.setCampaign("");
        shop.send();
        const QByteArray settings = shop.read("quayside.toml");
        must(removeTable(shop.workspace(), "campaigns", "c"));
        shop.configure(QByteArray(settings).replace("campaigns.c]", "campaigns.d]"));
        must(sendCampaign(shop.workspace(), "d"));
        shop.runUntilIdle();
        QCOMPARE(shop.inboxUsers(), "1,1,2,2");
    }

    void campaignsMaySwapNames()
    {
        MessageShop shop(2);
        shop.setCampaign("[campaigns.d]\ntemplates='hello.md'\naudience='SELECT * FROM users WHERE id = 2'");
        shop.send();
        shop.configure(shop.read("quayside.toml").replace(".c]", ".x]").replace(".d]", ".c]").replace(".x]", ".d]"));
        must(sendCampaign(shop.workspace(), "d"));
        shop.runUntilIdle();
        QCOMPARE(shop.inboxUsers(), "1,2");
    }

    void aCampaignMayTakeTheNameOfItsFormerTwin()
    {
        MessageShop shop(2);
        shop.setCampaign("[campaigns.d]\ntemplates='hello.md'\naudience='SELECT * FROM users WHERE active;'");
        shop.setCampaign("");
        shop.send();
        must(renameTable(shop.workspace(), "campaigns", "c", "d"));
        must(sendCampaign(shop.workspace(), "d"));
        shop.runUntilIdle();
        QCOMPARE(shop.inboxUsers(), "1,2");
    }

    void aCampaignWithAnotherRepeatIsAnotherCampaign()
    {
        MessageShop shop(2);
        shop.setCampaign("");
        shop.send();
        shop.editByHand("[campaigns.c]", "[campaigns.d]\nrepeat = '7d'");
        shop.editByHand("[campaigns.d]", "[campaigns.c]\ntemplates = 'hello.md'\n"
                                         "audience = 'SELECT * FROM users WHERE active;'\n[campaigns.d]");
        shop.send();
        QCOMPARE(shop.inboxUsers(), "1,2");
    }

    void aBrandWithOtherFoldersOnTheSameServerIsAnotherBrand()
    {
        FeedShop shop("");
        queueFiles(shop, 2);
        shop.editByHand("[brands.acme]", "[brands.birch]\nfolders = { upload = 'b/in', enqueued = 'b/enqueued' }");
        QCOMPARE(must(listFiles(shop.workspace(), "birch", 50)).size(), 0);
    }

    void aQueueIsRenamedWhileItRuns()
    {
        Shop shop("[queues.q] # mine\ncommand = ['./job.sh']\non_success = 'after'\nunique_for = '1h'\n[queues.after]\n"
                  "[schedules.s]\nqueue = 'q'\nevery = '1d'");
        shop.writeScript("job.sh", "mkdir busy || exit 1; cat >>ran; until [ -e go ]; do sleep 0.02; done; rmdir busy");
        shop.pushNumbers("q", 3, {.keyField = "n"});
        shop.start();
        shop.awaitState(1, JobState::Running);
        must(renameTable(shop.workspace(), "queues", "q", "work"));
        must(renameTable(shop.workspace(), "queues", "after", "next"));
        QVERIFY_CONTAINS(shop.read("quayside.toml"), "[queues.work] # mine");
        QCOMPARE(must(shop.workspace().settings()->schedule("s")).queue, "work");
        Database(shop.path("quayside.db"), Database::Access::ReadWrite)
            .runScript("INSERT INTO new_jobs (queue, payload, key) VALUES ('q', '{\"n\":4}', 4), ('q', '0', 2)");
        shop.write("go", "");

        waitUntil([&] { return shop.count("next", JobState::Waiting) == 4; });
        QCOMPARE(shop.lines("ran").size(), 4);
        QCOMPARE(shop.job(2).attempts, 1);
        QCOMPARE(must(statusOf(shop.workspace())).queues.keys(), (QStringList{"next", "work"}));
        QVERIFY(shop.areCountsTrue());
    }

    void aQueueComesBackIfItsFileDoesNotFollow()
    {
        Shop shop("[queues.q]");
        shop.pushNumbers("q", 2);
        must(setPaused(shop.workspace(), {PauseKind::Queue, "q"}, true));
        must(shop.workspace().store().write([](Transaction &tx) { // As a command that is killed halfway leaves it.
            renameQueue(tx, "q", "work");
            forgetWhichSettings(tx);
        }));
        QCOMPARE(shop.cli({"stats"}).code, 0);
        QCOMPARE(shop.count("q", JobState::Waiting), 2);
        QVERIFY(must(statusOf(shop.workspace())).queues["q"].isPaused);

        must(renameTable(shop.workspace(), "queues", "q", "work"));
        QVERIFY(must(statusOf(shop.workspace())).queues["work"].isPaused);
        shop.editByHand("[queues.work]", "[queues.q]"); // Another queue, which must not run the first one's jobs.
        shop.pushNumbers("q", 1);
        QCOMPARE(shop.count("q", JobState::Waiting), 1);
        QCOMPARE(shop.count("work", JobState::Waiting), 2);
    }

    void whatCannotBeRenamedIsLeftAsItIs()
    {
        Shop shop("[queues.a]\n[queues.b]\n[queues.gone]");
        shop.pushNumbers("a", 1);
        shop.pushNumbers("gone", 1);
        shop.editByHand("[queues.gone]", "");
        const QByteArray before = shop.read("quayside.toml");
        for (const auto &[command, complaint] : {std::pair("queues a b", "already"),
                                                 {"queues a gone", "unfinished jobs"},
                                                 {"queues a imports", "built-in"},
                                                 {"queues a b/c", "A name has"},
                                                 {"queues x y", "no queue"},
                                                 {"tables a y", "not one of"}}) {
            QVERIFY_CONTAINS(shop.cli(QStringList("rename") + QString(command).split(' ')).err, complaint);
            QCOMPARE(shop.read("quayside.toml"), before);
            QCOMPARE(shop.job(1).queue, "a");
        }
    }

    void aTableIsRenamedInEverySpelling()
    {
        const QByteArray text =
            "[t.old] # old\nx = 'old'\n[t.'old'.inner]\n[[t.\"old\".list]]\n[[t.old.list]]\ny = 1\n[u.old]\n";
        QCOMPARE(
            must(withTableRenamed(text, "t", "old", "né")),
            "[t.\"né\"] # old\nx = 'old'\n[t.\"né\".inner]\n[[t.\"né\".list]]\n[[t.\"né\".list]]\ny = 1\n[u.old]\n");
        QCOMPARE(must(withTableRenamed("[t]\nold.a = 1\nold.b = 2\nolder = {}", "t", "old", "new")),
                 "[t]\nnew.a = 1\nnew.b = 2\nolder = {}\n");
    }

    void onlyRemoveDeletesAPassword()
    {
        FeedShop shop;
        const auto add = [&](const QString &id, const QString &password) {
            must(saveSettings(shop.workspace(),
                              {{"brands", id}, {{"url", "ftp://127.0.0.1:1/" + password}, {"password", password}}}));
        };
        const auto passwordOf = [&](const QString &id) {
            return must(must(shop.workspace().settings()->brand(id)).location.address.password.reveal());
        };
        shop.configureFeeds("");
        const auto engine = shop.spawn({"run"}); // With the engine elsewhere, passwords go to files.
        waitUntil([&] { return shop.workspace().isEngineElsewhere(); });
        add("acme", "first");
        must(renameTable(shop.workspace(), "brands", "acme", "tools"));
        add("acme", "second");
        QCOMPARE(passwordOf("tools"), "first");

        const QByteArray settings = shop.read("quayside.toml");
        shop.configureFeeds("");
        shop.configure(settings);
        QCOMPARE(shop.files("secrets").size(), 2);
        must(removeTable(shop.workspace(), "brands", "tools"));
        QCOMPARE(shop.files("secrets").size(), 1);
        QCOMPARE(passwordOf("acme"), "second");
        engine->terminate();
        engine->waitForFinished();
    }

    void aQueueThatIsCommentedOutKeepsItsJobsAndKeys()
    {
        const QByteArray table = "[queues.q]\ncommand = ['true']\nunique_for = '30d'";
        Shop shop(table);
        shop.pushNumbers("q", 1, {.keyField = "n"});
        shop.runUntilIdle();
        shop.clock.advance(10 * 24h);
        shop.editByHand(table, "# gone");
        shop.runUntilIdle();
        shop.editByHand("# gone", table);
        QCOMPARE(shop.pushNumbers("q", 1, {.keyField = "n"}), 0);

        shop.editByHand(table, "# gone");
        shop.clock.advance(21 * 24h);
        shop.runUntilIdle();
        QCOMPARE(shop.jobs("q").size(), 0);
    }
};

QUAYSIDE_TEST(RenameTest)
#include "rename_test.moc"
