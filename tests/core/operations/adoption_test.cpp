#include "core/operations/adoption/adoption.h"
#include "tests/rig/feed_shop.h"
#include "tests/rig/servers.h"

using namespace quayside;
using namespace quayside::test;

class AdoptionTest : public QObject
{
    Q_OBJECT

private slots:
    void takesABatchQueueInOrderAndOnce()
    {
        Shop shop;
        Database(shop.path("old.db"), Database::Access::ReadWrite)
            .runScript(
                "CREATE TABLE batch_queue (id TEXT UNIQUE NOT NULL, data TEXT, added INTEGER PRIMARY KEY AUTOINCREMENT);"
                "INSERT INTO batch_queue (id, data) VALUES ('z', '{\"n\": 9007199254740993}'), ('a', '\"two\"'), ('m', '3')");
        const QByteArray before = shop.read("old.db");
        QCOMPARE(shop.cli({"adopt", "old.db", "--queue", "clicks"}).code, 0);
        QCOMPARE(shop.cli({"pop", "clicks", "--count", "9", "--", "cat"}).out,
                 "{\"n\":9007199254740993}\n\"two\"\n3\n");
        QVERIFY_CONTAINS(shop.cli({"adopt", "old.db", "--queue", "clicks"}).err, "3 had been taken before");
        QCOMPARE(shop.read("old.db"), before);
        QCOMPARE(shop.cli({"delete", "1"}).code, 0);
        QVERIFY_CONTAINS(shop.cli({"adopt", "old.db", "--queue", "clicks"}).err, "no longer kept");
        QCOMPARE(shop.count("clicks", JobState::Waiting), 0);
    }

    void turnsUploaderOptionsIntoAWorkingBrand()
    {
        FeedShop shop;
        const FileHost host(FileHost::Pyftpdlib, shop.path("ftp"));
        const QJsonObject brand{{"optId", 17},
                                {"name", "Acme \"Outdoor\""},
                                {"priority", "high"},
                                {"xml", QJsonObject{{"parentTag", "stockFile.stockItem"}}},
                                {"ftp", QJsonObject{{"host", "127.0.0.1"},
                                                    {"port", host.port()},
                                                    {"user", "brand"},
                                                    {"password", FileHost::Password}}},
                                {"dir", QJsonObject{{"upload", "/acme/in"}, {"backup", "/acme/kept"}}}};
        const QJsonObject options{
            {"fileFormats", QJsonArray{".csv", ".XML", ".xls"}}, {"numberOfProcess", 2}, {"brands", QJsonArray{brand}}};
        shop.write("options.json", QJsonDocument(options).toJson());
        QVERIFY_CONTAINS(must(adopt(shop.workspace(), shop.path("options.json"), {})), "Added 1 brand");
        QCOMPARE(shop.workspace().settings()->feeds.importers, 2);
        QCOMPARE(shop.brand().name, "Acme \"Outdoor\"");
        QVERIFY(!shop.read("quayside.toml").contains(FileHost::Password));
        QVERIFY_CONTAINS(errorOf(adopt(shop.workspace(), shop.path("options.json"), {})), "already");

        shop.write("quayside.toml", shop.read("quayside.toml") + "settle = '0s'\n");
        shop.write("ftp/acme/in/a.xml", "<stockFile><stockItem><sku>1</sku></stockItem></stockFile>");
        QCOMPARE(shop.cli({"run", "--until-idle"}).code, 0);
        QCOMPARE(shop.received("17"), {"sku\n1\n"});
        QCOMPARE(shop.placesOf(), "kept/a.xml");
    }

    void otherFilesAreRefusedByName()
    {
        Shop shop;
        shop.write("a.js", "\nmodule.exports = {}");
        QVERIFY_CONTAINS(errorOf(adopt(shop.workspace(), shop.path("a.js"), "q")), "line 2");
        Database(shop.path("other.db"), Database::Access::ReadWrite).runScript("CREATE TABLE users (id)");
        QVERIFY_CONTAINS(errorOf(adopt(shop.workspace(), shop.path("other.db"), "q")), "not a batch_queue database");
    }
};

QUAYSIDE_TEST(AdoptionTest)
#include "adoption_test.moc"
