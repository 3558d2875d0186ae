#include "core/base/json.h"
#include "core/workspace/backup/archive.h"
#include "core/workspace/backup/backup.h"
#include "core/workspace/backup/restore.h"
#include "tests/rig/feed_shop.h"
#include "tests/rig/message_shop.h"
#include "tests/rig/servers.h"

using namespace quayside;
using namespace quayside::test;

class RestoreTest : public QObject
{
    Q_OBJECT

    static CliRun in(const Shop &shop, const QString &folder, const QString &command, const QByteArray &input = {})
    {
        return shop.cli(QStringList{"-w", folder} + command.split(' '), input);
    }

private slots:
    void noIdIsUsedTwiceAndRestoredJobsKeepTheirs()
    {
        const WebServer web;
        Shop shop(u"[queues.q]\nhttp = '%1'"_s.arg(web.url("200")));
        shop.push("q", "\"kept\"");
        must(backUp(shop.workspace(), shop.path("shop.tar.gz")));
        shop.push("q", "\"original\"");
        shop.runUntilIdle();
        for (const QString copy : {"one", "two", "one/again"}) {
            if (copy == "one/again")
                QCOMPARE(in(shop, "one", "backup one.tar.gz").code, 0);
            QCOMPARE(in(shop, copy, copy == "one/again" ? "restore one.tar.gz" : "restore shop.tar.gz").code, 0);
            in(shop, copy, "push q", '"' + copy.toUtf8() + '"');
            in(shop, copy, "resume --all");
            QCOMPARE(in(shop, copy, "run --until-idle").code, 0);
        }

        QMap<QString, QSet<QString>> bodiesByKey;
        for (const QJsonObject &request : web.records())
            bodiesByKey[request["Idempotency-Key"].toString()] << request["body"].toString();
        QCOMPARE(web.records().size(), 7);
        QCOMPARE(bodiesByKey.size(), 5);
        QVERIFY(std::ranges::all_of(bodiesByKey, [](const auto &bodies) { return bodies.size() == 1; }));
    }

    void aReceiptAfterARestoreIsWritten()
    {
        MessageShop shop(2);
        shop.setCampaign("on = 'orders'", "sqlite:" + shop.path("shop.db"));
        must(backUp(shop.workspace(), shop.path("shop.tar.gz")));
        shop.push("orders", R"({"user_id":1})");
        shop.runUntilIdle();
        in(shop, "copy", "restore shop.tar.gz");
        in(shop, "copy", "push orders", R"({"user_id":1})");
        in(shop, "copy", "resume --all");
        QCOMPARE(in(shop, "copy", "run --until-idle").code, 0);
        QCOMPARE(shop.inboxUsers(), "1,1");
    }

    void everythingIsPausedWhateverTheSettingsSay()
    {
        const QByteArray good = "[queues.q]\ncommand = ['touch', 'ran']\n[queues.popped]\n"
                                "[schedules.s]\nqueue = 'q'\nevery = '100ms'\n";
        Shop shop(good);
        shop.push("q", "1", {.delay = 200ms});
        shop.push("popped", "1");
        shop.write("quayside.toml", good + "tpyo = 1\n");
        must(backUp(shop.workspace(), shop.path("shop.tar.gz")));
        QCOMPARE(in(shop, "copy", "restore shop.tar.gz").code, 0);

        shop.write("copy/quayside.toml", good + "[queues.later]\ncommand = ['touch', 'ran']");
        in(shop, "copy", "push later", "1");
        in(shop, "copy", "run --until-idle");
        idleFor(200ms);
        in(shop, "copy", "run --until-idle");
        QCOMPARE(in(shop, "copy", "pop popped -- cat").out, "");
        QVERIFY(!QFile::exists(shop.path("copy/ran")));
        QCOMPARE(in(shop, "copy", "jobs --json").out.count('\n'), 3);
        QVERIFY_CONTAINS(in(shop, "copy", "show 3").out, "Everything is paused");

        in(shop, "copy", "resume popped");
        QCOMPARE(in(shop, "copy", "pop popped -- cat").out, "1\n");
        in(shop, "copy", "resume --all");
        in(shop, "copy", "run --until-idle");
        QCOMPARE(in(shop, "copy", "jobs --json --state done").out.count('\n'), 4); // The tick was not lost.
    }

    void itSaysWhatItTurnsBack()
    {
        MessageShop shop(1);
        shop.setCampaign("[queues.q]");
        must(setSuppressed(shop.workspace(), "early@shop.example", true));
        must(backUp(shop.workspace(), shop.path("shop.tar.gz")));
        must(setSuppressed(shop.workspace(), "late@shop.example", true));
        shop.pushNumbers("q", 3);
        const Restored restored = must(restore(shop.path("shop.tar.gz"), shop.path("copy")));
        QVERIFY(std::chrono::abs(shop.clock.now() - restored.madeAt) < 1min);
        QCOMPARE(restored.since.value().jobs, 3);
        QVERIFY_CONTAINS(restored.describe(), "before you resume: late@shop.example");

        for (int n = 0; n < 30; ++n)
            must(setSuppressed(shop.workspace(), u"%1@shop.example"_s.arg(n), true));
        QCOMPARE(must(restore(shop.path("shop.tar.gz"), shop.path("other"))).describe().count("@shop.example"), 31);
    }

    void anyFilesComeBackAsTheyWere()
    {
        QVERIFY(rc::check([] {
            const QTemporaryDir root;
            const QDir from(root.filePath("from")), to(root.filePath("to"));
            const auto letters = rc::gen::elementOf(std::vector<QString>{"a", "é", " b", "码", QString(90, 'x')});
            for (int n = *rc::gen::inRange(1, 6); n > 0; --n) {
                writeFile(from.filePath(u"%1/%2%3"_s.arg(*letters, *letters).arg(n)),
                          QByteArray::fromStdString(*rc::gen::arbitrary<std::string>()).repeated(9));
            }
            must(writeArchive(from, root.filePath("packed"), {}, *rc::gen::inRange(100, 1100)));
            must(unpackArchive(root.filePath("packed"), to, root.filePath("scratch")));
            RC_ASSERT(filesUnder(to) == filesUnder(from));
            for (const QString &path : filesUnder(from))
                RC_ASSERT(readFile(to.filePath(path)) == readFile(from.filePath(path)));
        }));
    }

    void aListOfFilesPast16MiBIsRestored()
    {
        Shop shop;
        const QString folder = "files/" + QStringList(15, QString(250, 'x')).join('/');
        for (int n = 0; n < 4500; ++n)
            shop.write(folder + '/' + QString::number(n), "x");
        must(backUp(shop.workspace(), shop.path("shop.tar.gz")));
        must(restore(shop.path("shop.tar.gz"), shop.path("copy")));
        QCOMPARE(shop.files("copy/files").size(), 4500);
    }

    void aKilledBackupLeavesNothing()
    {
        Shop shop;
        shop.write("files/large", "");
        QFile::resize(shop.path("files/large"), qint64(2) << 30);
        const auto backup = shop.spawn({"backup", "shop.tar.gz"});
        waitUntil([&] { return QFile::exists(shop.path("shop.tar.gz.unfinished")); });
        shop.cli({"stats"});
        QVERIFY(QFile::exists(shop.path("shop.tar.gz.unfinished")));
        backup->kill();
        backup->waitForFinished();
        shop.cli({"stats"});
        QCOMPARE(QDir(shop.path()).entryList({".backup*", "shop.tar*"}, QDir::AllEntries | QDir::Hidden),
                 QStringList());
    }

    void scheduledBackupsKeepTheNewestAndAlertOnFailure()
    {
        Shop shop("[backups]\nfolder = 'saved'\nkeep = 2");
        shop.write("saved/quayside-another-2020-01-01T000000.000Z.tar.gz", "not ours");
        shop.runUntilIdle();
        for (int day = 0; day < 3; ++day) {
            shop.clock.advance(24h);
            shop.runUntilIdle();
        }
        const QList<Job> jobs = shop.jobs(BackupQueue, {JobState::Done});
        QCOMPARE(jobs.size(), 3);
        QCOMPARE(shop.files("saved").size(), 3);
        QVERIFY(!QFile::exists(jsonText(jobs[0].result, "file")));
        must(restore(jsonText(jobs[2].result, "file"), shop.path("copy")));

        shop.editByHand("'saved'", "'quayside.toml/saved'");
        shop.clock.advance(24h);
        shop.runUntilIdle();
        QCOMPARE(must(listAlerts(shop.workspace(), 1)).value(0).alert.title, "A backup failed");
    }
};

QUAYSIDE_TEST(RestoreTest)
#include "restore_test.moc"
