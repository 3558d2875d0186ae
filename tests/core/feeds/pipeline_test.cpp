#include "core/operations/steering.h"
#include "tests/rig/feed_shop.h"
#include "tests/rig/servers.h"

using namespace quayside;
using namespace quayside::test;

class PipelineTest : public QObject
{
    Q_OBJECT

private slots:
    void takesTwoBrandsFromFtpToTheirFolders()
    {
        FeedShop shop;
        const FileHost host(FileHost::Vsftpd, shop.path("ftp"));
        shop.configureFeeds("[brands.acme]\npriority = 'high'\n" + host.brandSettings("acme") + "[brands.birch]\n"
                            + host.brandSettings("birch"));
        const QByteArray saved = "\xEF\xBB\xBFsku;name\r\n0017;\"Tent; \"\"large\"\"\"\r\n";
        shop.upload("stock.csv", saved);
        shop.upload("logo.pdf", "%PDF");
        shop.upload("cut.csv", "sku,name\n1,\"Ten", "birch");
        shop.upload("odd.csv", "sku,name\n1,refuse\n", "birch");

        QCOMPARE(shop.cli({"run", "--until-idle"}).code, 1);
        QCOMPARE(shop.placesOf("acme"), "backup/stock.csv ignore/logo.pdf processed/stock.csv");
        QCOMPARE(shop.placesOf("birch"), "error/cut.csv error/cut.csv.txt error/odd.csv error/odd.csv.txt");
        QCOMPARE(shop.received(), {"sku,name\n0017,\"Tent; \"\"large\"\"\"\n"});
        QCOMPARE(shop.read("ftp/acme/processed/stock.csv"), shop.received().first());
        QCOMPARE(shop.read("ftp/acme/backup/stock.csv"), saved);
        QVERIFY_CONTAINS(shop.read("ftp/birch/error/cut.csv.txt"), "line 2");
        QVERIFY_CONTAINS(shop.read("ftp/birch/error/odd.csv.txt"), "The shop refuses this.");
        QCOMPARE(shop.jobs(ImportQueue, {JobState::Done}).first().priority, Priority::High);
        QCOMPARE(QDir(shop.path("ftp/acme")).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), 7);
    }

    void theScriptGetsItsVariablesAndNoSecret()
    {
        qputenv("ACME_PASSWORD", "hunter2");
        FeedShop shop("key = 'sku'\n[queues.hooks]\nhttp = 'env:ACME_PASSWORD'");
        shop.writeScript("import.sh", "env >environment; cp $QUAYSIDE_ORIGINAL original; cp $QUAYSIDE_CHANGES changes");
        shop.deliver("stock_FULL.csv", "sku;price\n1;5\n2;6\n3;7\n4;8\n");
        const Job job = shop.deliver("stock_FULL.csv", "sku;price\n1;5\n2;9\n3;7\n5;8\n");
        for (const QString variable : {"BRAND=acme", "FILE_NAME=stock_FULL.csv", "UPLOAD_TYPE=full"})
            QVERIFY2(shop.lines("environment").contains("QUAYSIDE_" + variable), qPrintable(variable));
        QVERIFY(shop.lines("environment").contains(u"QUAYSIDE_JOB_ID=%1"_s.arg(job.id)));
        QVERIFY(!shop.read("environment").contains("hunter2"));
        QVERIFY(shop.read("original").startsWith("sku;price"));
        QCOMPARE(shop.read("changes"), "change,sku,price\nchanged,2,9\nadded,5,8\nremoved,4,8\n");
        QVERIFY_CONTAINS(job.result, "\"added\":1,\"changed\":1,\"removed\":1");
    }

    void aRetryTakesTheFileFromError()
    {
        FeedShop shop("");
        const Job job = shop.deliver("a.csv", "sku,name\n1,refuse\n");
        QCOMPARE(job.state, JobState::Failed);
        QCOMPARE(job.attempts, 1);
        shop.write("ftp/acme/error/a.csv", "sku,name\n1,mended\n");
        shop.act(ActionKind::Retry, {job.id});
        shop.runUntilIdle();
        QCOMPARE(shop.received(), {"sku,name\n1,mended\n"});
        QCOMPARE(shop.placesOf(), "backup/a.csv processed/a.csv");
    }

    void exitCode75IsRetriedAndLaterFilesWait()
    {
        FeedShop shop("");
        QCOMPARE(shop.deliver("b.csv", "sku,name\n1,later\n").state, JobState::Retrying);
        QCOMPARE(shop.deliver("a.csv", shop.table(1)).state, JobState::Following);
        shop.write("ready", "");
        shop.clock.advance(1min);
        shop.runUntilIdle();
        QCOMPARE(shop.received(), QByteArrayList({"sku,name\n1,later\n", shop.table(1)}));
    }

    void runsBrandsSideBySideButEachInOrder()
    {
        FeedShop shop;
        shop.configureFeeds("importers = 2\n[brands.acme]\nurl = 'ftp/acme'\n[brands.birch]\nurl = 'ftp/birch'");
        shop.writeScript("import.sh",
                         "mkdir in-$QUAYSIDE_BRAND || exit 1; echo $QUAYSIDE_FILE_NAME >>$QUAYSIDE_BRAND\n"
                         "until [ -e acme ] && [ -e birch ]; do sleep 0.01; done; rmdir in-$QUAYSIDE_BRAND");
        QDateTime time = QDateTime::currentDateTime().addDays(-1);
        for (const QString name : {"z.csv", "a.csv", "m.csv"}) {
            shop.upload(name, shop.table(1), "birch");
            shop.upload(name, shop.table(1));
            QFile file(shop.path("ftp/acme/upload/" + name));
            file.open(QIODevice::ReadWrite);
            file.setFileTime(time = time.addSecs(10), QFile::FileModificationTime);
        }
        shop.runUntilIdle();
        QCOMPARE(shop.count(ImportQueue, JobState::Done), 6);
        QCOMPARE(shop.lines("acme").join(' '), "z.csv a.csv m.csv");
    }

    void aPausedBrandIsLeftAlone()
    {
        FeedShop shop("");
        shop.upload("a.csv", shop.table(1));
        must(setPaused(shop.workspace(), {PauseKind::Brand, "acme"}, true));
        const JobId dropped = must(dropFile(shop.workspace(), "acme", shop.path("ftp/acme/upload/a.csv")));
        shop.runUntilIdle();
        QCOMPARE(shop.placesOf(), "upload/a.csv");
        QCOMPARE(shop.stateOf(dropped), JobState::Scheduled);
        must(setPaused(shop.workspace(), {PauseKind::Brand, "acme"}, false));
        shop.runUntilIdle();
        QCOMPARE(shop.received().size(), 2);
    }

    void aPastFileCanBeImportedAgain()
    {
        FeedShop shop("");
        shop.deliver("a.csv", shop.table(1));
        shop.deliver("b.csv", shop.table(2));
        QVERIFY_CONTAINS(must(importAgain(shop.workspace(), 1, false)).question, "older than b.csv");
        QVERIFY(must(importAgain(shop.workspace(), 1, true)).job);
        shop.runUntilIdle();
        QCOMPARE(shop.received(), QByteArrayList({shop.table(1), shop.table(2), shop.table(1)}));
        QCOMPARE(shop.files("ftp/acme/backup").size(), 3);
    }

    void keepsOnlyTheLatestEmptyPoll()
    {
        FeedShop shop("");
        for (int run = 0; run < 3; ++run)
            shop.runUntilIdle();
        QCOMPARE(shop.jobs(PollQueue).size(), 1);
    }
};

QUAYSIDE_TEST(PipelineTest)
#include "pipeline_test.moc"
