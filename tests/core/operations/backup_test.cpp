#include "core/workspace/backup/backup.h"
#include "core/workspace/backup/restore.h"
#include "tests/rig/feed_shop.h"

using namespace quayside;
using namespace quayside::test;

class BackupTest : public QObject
{
    Q_OBJECT

private slots:
    void aBackupOfABusyEngineIsConsistentAndStartsPaused()
    {
        FeedShop shop("key = 'sku'\n[queues.q]\ncommand = ['true']\non_success = 'receipts'\n[queues.receipts]");
        shop.deliver("full.csv", shop.table(10));
        shop.write("templates/welcome.md", "Hello");
        shop.pushNumbers("q", 5000);
        shop.start(0s);
        waitUntil([&] { return shop.count("q", JobState::Done) > 5; });
        QCOMPARE(shop.cli({"backup", "shop.tar.gz"}).code, 0);
        shop.stop();

        const auto copy = [&](const QStringList &arguments) { return shop.cli(QStringList{"-w", "copy"} + arguments); };
        QCOMPARE(copy({"restore", "shop.tar.gz"}).code, 0);
        const auto counts = [&] { return QJsonDocument::fromJson(copy({"stats", "--json"}).out)["queues"]; };
        const QJsonValue done = counts()["q"]["done"];
        QCOMPARE(counts()["receipts"]["waiting"], done);
        QCOMPARE(copy({"run", "--until-idle"}).code, 0);
        QCOMPARE(counts()["q"]["done"], done);
        QCOMPARE(shop.read("copy/templates/welcome.md"), "Hello");

        copy({"resume", "--all"});
        copy({"pause", "q"});
        shop.write("copy/ftp/acme/upload/full.csv", shop.table(11));
        QCOMPARE(copy({"run", "--until-idle"}).code, 0);
        QVERIFY_CONTAINS(copy({"jobs", "--queue", "imports", "--json", "--limit", "1"}).out, "\"added\":1,");
    }

    void nothingIsOverwritten()
    {
        Shop shop("[queues.q]");
        shop.write("taken", "mine");
        QVERIFY(!backUp(shop.workspace(), shop.path("taken")));
        must(backUp(shop.workspace(), shop.path("shop.tar.gz")));
        shop.write("other/quayside.toml", "mine");
        QVERIFY_CONTAINS(errorOf(restore(shop.path("shop.tar.gz"), shop.path("other"))), "exists already");
        QCOMPARE(shop.files("other"), {"quayside.toml"});
        QCOMPARE(shop.read("other/quayside.toml") + shop.read("taken"), "minemine");
    }

    void whatIsRestoredIsPrivateInAFolderThatIsNot()
    {
        Shop shop("[queues.q]\ncommand = ['./job.sh']");
        shop.writeScript("job.sh", "true");
        shop.write("files/imports/1/changes.csv", "sku");
        must(backUp(shop.workspace(), shop.path("shop.tar.gz")));
        const auto others = QFile::ReadGroup | QFile::ExeGroup | QFile::ReadOther | QFile::ExeOther;
        QDir().mkdir(shop.path("copy"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner | others);
        must(restore(shop.path("shop.tar.gz"), shop.path("copy")));

        QCOMPARE(shop.files("copy").size(), 4);
        for (const QString &file : shop.files("copy") + QStringList{"../shop.tar.gz"})
            QVERIFY2(!(QFile::permissions(shop.path("copy/" + file)) & others), qPrintable(file));
        QVERIFY(QFileInfo(shop.path("copy/job.sh")).isExecutable());
    }

    void aDamagedBackupIsRefused()
    {
        Shop shop("[queues.q]");
        shop.pushNumbers("q", 5000);
        must(backUp(shop.workspace(), shop.path("shop.tar.gz")));
        const QByteArray whole = shop.read("shop.tar.gz");
        for (const QByteArray &damaged :
             {whole.first(whole.size() / 2), whole.first(whole.size() - 150), QByteArray("text"), QByteArray()}) {
            shop.write("damaged", damaged);
            QVERIFY_CONTAINS(errorOf(restore(shop.path("damaged"), shop.path("copy"))), "not a whole Quayside backup");
            QVERIFY(shop.files("copy").isEmpty());
        }
    }
};

QUAYSIDE_TEST(BackupTest)
#include "backup_test.moc"
