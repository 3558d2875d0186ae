#include "tests/rig/feed_shop.h"
#include "tests/rig/message_shop.h"
#include "tests/rig/nsq_servers.h"
#include "tests/rig/servers.h"
#include "tests/ui_rig/console.h"

using namespace quayside;
using namespace quayside::test;

class PagesTest : public QObject
{
    Q_OBJECT

private slots:
    void theOverviewLeadsFromTroubleToItsCause()
    {
        FeedShop shop("[queues.q]\ncommand = ['grep', '-q', '1']\nattempts = 1");
        shop.push("q", "[1,2,3]");
        Console console(shop.path());
        console.testModels();
        console.awaitNotice("2 jobs failed in q.");
        console.rowWith("subjectTable", "acme Brand Healthy");
        console.click("noticeAction");
        console.rowWith("causeTable", "2|q|grep");

        console.open("overview");
        console.clickRow("subjectTable", "q|Queue", 9);
        QCOMPARE(console.find<QLineEdit>("search")->text(), "queue:q state:done");
        console.open("activity");
        console.clickRow("alertTable", "failed in q");
        console.followNotice("grep exited");
        console.rowWith("causeTable", "2|q|grep");
    }

    void aCampaignsFiguresLeadToItsEvents()
    {
        MessageShop shop(1);
        shop.setCampaign("on = 'orders'");
        shop.push("orders", R"([{"user_id":1},{"user_id":99}])");
        Console console(shop.path());
        console.clickRow("subjectTable", "c|Campaign |1|1", 8);
        console.rowWith("jobTable", "Failed|orders 99");
        console.open("overview");
        console.clickRow("subjectTable", "c|Campaign", 9);
        console.rowWith("jobTable", "Done|orders");
    }

    void aTopicsFiguresLeadToItsJobs()
    {
        REQUIRE_NSQ();
        Nsqd nsqd;
        Shop shop(
            "[queues.q]\ncommand = ['true']\n[subscriptions.s]\ntopic = 't'\nqueue = 'q'\n[nsq]\nsample_every = '200ms'\n"
            + nsqd.settings());
        Console console(shop.path());
        QCOMPARE(shop.cli({"publish", "t"}, "{}\n").code, 0);
        console.clickRow("subjectTable", "t/quayside |0|0|1", 9);
        QCOMPARE(console.find<QLineEdit>("search")->text(), "queue:q state:done");
        console.open("nsq");
        console.rowWith("topicTable", "quayside");
        console.click("jobs");
        QTRY_COMPARE(console.find<QLineEdit>("search")->text(), "queue:q");
    }

    void queuesArePausedAndTuned()
    {
        Shop shop("[queues.q]\ncommand = ['true'] # Kept");
        Console console(shop.path());
        console.testModels();
        console.open("queues");
        console.clickRow("queueTable", "q|Idle|1|");
        console.click("pause");
        console.click("concurrency");
        console.window.findChild<QInputDialog *>()->setIntValue(8);
        console.window.findChild<QInputDialog *>()->accept();
        console.rowWith("queueTable", "q|Paused|8|");

        console.open("overview");
        console.awaitNotice("q is paused");
        console.open("activity");
        console.find("activity")->findChild<QTabWidget *>()->setCurrentIndex(1);
        console.rowWith("auditTable", "set queues.q: concurrency");
    }

    void aScheduleReadsPlainlyAndRunsNow()
    {
        Shop shop(
            "[queues.q]\ncommand = ['true']\n[schedules.nightly]\nqueue = 'q'\ncron = '0 3 29 2 *'\nzone = 'UTC'");
        Console console(shop.path());
        console.testModels();
        console.open("schedules");
        console.rowWith("scheduleTable", "At 03:00, on day 29 of the month, in February");
        QCOMPARE(console.rows("nextRuns").size(), 5);
        console.click("runNow");
        console.rowWith("pastRuns", "Done");
    }

    void aFirstStartLeadsToAWorkingQueue()
    {
        const WebServer web;
        const QTemporaryDir folder;
        Console console(folder.filePath("new"));
        console.testModels();
        console.followNotice("Nothing is set up yet");
        console.click("queues");
        console.type("tableName", "hooks");
        console.type("http", web.url("200"));
        console.type("timeout", "soon");
        console.awaitNotice("Timeout: ");
        console.clickRow("settingTables", "Mail");
        console.click("queues");
        console.type("timeout", "");
        console.click("test");
        console.awaitNotice("Connected to 127.0.0.1");
        console.click("save");
        console.rowWith("settingTables", "hooks");
        QVERIFY(readFile(folder.filePath("new/quayside.toml")).startsWith("# Quayside's settings."));

        console.open("queues");
        console.clickRow("queueTable", "hooks");
        console.click("pushJob");
        console.click("push");
        QTRY_COMPARE(web.records().size(), 1);
    }

    void aFormNoticesAnOutsideEdit()
    {
        Shop shop("[queues.q]\nattempts = 2\nbatch = 2\nrate = '1/s'");
        Console console(shop.path());
        console.open("settings");
        console.clickRow("settingTables", "q|Queue");
        console.type("attempts", "7");
        console.type("rate", "");
        shop.configure("[queues.q]\nattempts = 3\nbatch = 4\nrate = '1/s'\n# New");
        console.awaitNotice("changed in the file meanwhile");
        QCOMPARE(console.find<QLineEdit>("batch")->text(), "4");
        console.click("save");
        QTRY_COMPARE(shop.read("quayside.toml"), "[queues.q]\nattempts = 7\nbatch = 4\n# New\n");
    }

    void backsUpRestoresAndOpensTheCopy()
    {
        Shop shop("[queues.q]");
        QDir(shop.path()).mkdir("copy");
        Console console(shop.path());
        console.open("settings");
        console.choose("backUp");
        console.chooseFile(shop.path("shop.tar.gz"));
        console.awaitNotice("Wrote");
        console.choose("restore");
        console.chooseFile(shop.path("shop.tar.gz"));
        console.chooseFile(shop.path("copy"));
        console.followNotice("Restored");
        QCOMPARE(console.window.nextWorkspace(), shop.path("copy"));
    }
};

QUAYSIDE_TEST(PagesTest)
#include "pages_test.moc"
