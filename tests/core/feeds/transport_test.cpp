#include "core/net/folders/listing.h"
#include "tests/rig/fault_proxy.h"
#include "tests/rig/feed_shop.h"
#include "tests/rig/servers.h"

using namespace quayside;
using namespace quayside::test;

class TransportTest : public QObject
{
    Q_OBJECT

    static void addKinds(const QList<std::pair<const char *, FileHost::Kind>> &kinds)
    {
        QTest::addColumn<int>("kind");
        for (const auto &[name, kind] : kinds)
            QTest::newRow(name) << int(kind);
    }

    static QString manyBrands(const QString &prefix, int count, const FileHost &host, const FaultProxy &proxy)
    {
        QString settings;
        for (int i = 0; i < count; ++i)
            settings += u"[brands.%1%2]\n%3"_s.arg(prefix).arg(i).arg(
                host.brandSettings(prefix + QString::number(i), proxy.serverPort()));
        return settings;
    }

private slots:
    void oddNamesReachTheScript_data()
    {
        addKinds({{"MLSD", FileHost::Pyftpdlib},
                  {"vsftpd", FileHost::Vsftpd},
                  {"pyftpdlib with TLS", FileHost::PyftpdlibTls},
                  {"vsftpd with TLS", FileHost::VsftpdTls},
                  {"implicit TLS", FileHost::VsftpdImplicitTls},
                  {"SFTP with a key", FileHost::OpenSshKey},
                  {"SFTP with a password", FileHost::OpenSshPassword}});
    }

    void oddNamesReachTheScript()
    {
        QFETCH(int, kind);
        FeedShop shop;
        const FileHost host(FileHost::Kind(kind), shop.path("ftp"));
        shop.configureFeeds("[brands.acme]\nfolders = { processed = 'done files/ü #1' }\n"
                            + host.brandSettings("acme"));
        shop.writeScript("import.sh", "cat \"$1\" && printf '%s\\n' \"$QUAYSIDE_FILE_NAME\" >>names");
        QStringList names{"two  spaces.csv",   "größe é.csv", "100%25 #1?.csv",
                          "$(touch made).csv", "-rf.csv",     "it's \"a\\b\" [1]*;x.csv"};
        for (const QString &name : names)
            shop.upload(name, shop.table(300000));
        shop.trust();
        shop.runUntilIdle();
        names.sort();
        QVERIFY2(shop.files("ftp/acme/backup") == names, qPrintable(shop.placesOf() + shop.brand().trouble));
        QCOMPARE(shop.files("ftp/acme/done files/ü #1"), names);
        QStringList seen = shop.lines("names");
        seen.sort();
        QCOMPARE(seen, names);
        QCOMPARE(shop.read("ftp/acme/done files/ü #1/-rf.csv"), shop.table(300000));
    }

    void aKeyIsTrustedOnceAndNotWhenChanged_data()
    {
        addKinds({{"TLS", FileHost::VsftpdTls},
                  {"implicit TLS", FileHost::VsftpdImplicitTls},
                  {"SFTP", FileHost::OpenSshPassword}});
    }

    void aKeyIsTrustedOnceAndNotWhenChanged()
    {
        QFETCH(int, kind);
        FeedShop shop;
        FileHost host(FileHost::Kind(kind), shop.path("ftp"));
        shop.configureFeeds("[brands.acme]\n" + host.brandSettings("acme"));
        shop.upload("a.csv", shop.table(1));
        shop.runUntilIdle();
        QVERIFY_CONTAINS(shop.brand().trouble, "not trusted yet");
        QCOMPARE(shop.placesOf(), "upload/a.csv");

        const QString key = shop.cli({"trust", "acme"}).out.trimmed();
        QCOMPARE(shop.cli({"trust", "acme", key + 'x'}).code, 1);
        QCOMPARE(shop.cli({"trust", "acme", key}).code, 0);
        shop.runUntilIdle();
        QCOMPARE(shop.received().size(), 1);

        host.become(FileHost::Kind(kind));
        shop.deliver("b.csv", shop.table(1));
        QVERIFY_CONTAINS(shop.brand().trouble, "has changed");
        QCOMPARE(shop.received().size(), 1);
    }

    void neverFallsBackFromTls()
    {
        FeedShop shop;
        FileHost host(FileHost::VsftpdTls, shop.path("ftp"));
        FaultProxy proxy(host.port());
        shop.configureFeeds("[brands.acme]\n" + host.brandSettings("acme", proxy.serverPort()));
        shop.runUntilIdle();
        host.become(FileHost::Vsftpd);
        shop.runUntilIdle();
        QVERIFY_CONTAINS(shop.brand().trouble, "has used TLS before");
        QVERIFY(!proxy.steps.contains("USER"));
    }

    void connectionsAreSharedAndAnEmptyPollIsOneListing()
    {
        FeedShop shop;
        const FileHost host(FileHost::Vsftpd, shop.path("ftp"));
        FaultProxy proxy(host.port());
        shop.configureFeeds("connections = 2\nevery = '1h'\n" + manyBrands("b", 8, host, proxy));
        for (int i = 0; i < 8; ++i)
            shop.upload("a.csv", shop.table(1), u"b%1"_s.arg(i));
        shop.start();
        waitUntil([&] { return shop.count(ImportQueue, JobState::Done) == 8; });
        QVERIFY(proxy.connections <= 2);

        proxy.steps.clear();
        shop.clock.advance(1h);
        waitUntil([&] { return shop.count(PollQueue, JobState::Done) == 16; });
        QCOMPARE(proxy.steps.count("LIST"), 8);
        QVERIFY(proxy.steps.size() <= 8 * 5); // With its folder, mode, port and data.
    }

    void aDroppedIdleConnectionCostsNoAttempt()
    {
        FeedShop shop;
        FileHost host(FileHost::Pyftpdlib, shop.path("ftp"));
        shop.configureFeeds("[brands.acme]\n" + host.brandSettings("acme"));
        shop.writeScript("import.sh", "echo >>runs; until [ -e ready ]; do sleep 0.02; done");
        shop.upload("a.csv", shop.table(1));
        shop.start();
        waitUntil([&] { return !shop.read("runs").isEmpty(); });
        host.become(FileHost::Pyftpdlib);
        shop.write("ready", "");
        waitUntil([&] { return shop.count(ImportQueue, JobState::Done) == 1; });
        QCOMPARE(shop.jobs(ImportQueue).first().attempts, 1);
    }

    void aStallingServerLeavesASlotForOthers()
    {
        QTcpServer silent;
        silent.listen(QHostAddress::LocalHost);
        FeedShop shop;
        QString settings = "pollers = 3\n[brands.zeta]\nurl = 'ftp/zeta'\n";
        for (int i = 0; i < 6; ++i)
            settings +=
                u"[brands.b%1]\nurl = 'ftp://127.0.0.1:%2/%1'\npatience = '1h'\n"_s.arg(i).arg(silent.serverPort());
        shop.configureFeeds(settings);
        shop.upload("a.csv", shop.table(1), "zeta");
        shop.start(0s);
        QTRY_COMPARE_WITH_TIMEOUT(shop.received("zeta").size(), 1, 30'000);
    }

    void aPollGivesUpItsSlotWhileFilesSettle()
    {
        FeedShop shop;
        shop.configureFeeds(
            "pollers = 1\n[brands.acme]\nurl = 'ftp/acme'\nsettle = '1h'\n[brands.zeta]\nurl = 'ftp/zeta'");
        shop.upload("a.csv", shop.table(1));
        shop.upload("a.csv", shop.table(1), "zeta");
        shop.start();
        QTRY_COMPARE(shop.received("zeta").size(), 1);
        QCOMPARE(shop.placesOf(), "upload/a.csv");
    }

    void anUnreachableServerIsGivenARest()
    {
        FeedShop shop;
        FileHost host(FileHost::Vsftpd, shop.path("ftp"));
        QTcpServer rude;
        rude.listen(QHostAddress::LocalHost);
        int connections = 0;
        connect(&rude, &QTcpServer::newConnection, this, [&] {
            ++connections;
            delete rude.nextPendingConnection();
        });
        shop.configureFeeds("every = '50ms'\n[brands.acme]\n" + host.brandSettings("acme", rude.serverPort()));
        shop.start();
        waitUntil([&] { return shop.jobs(PollQueue).value(0).id > 20; });
        QVERIFY2(connections > 0 && connections < 10, qPrintable(QString::number(connections)));
    }

    void readsUnixAndDosListings()
    {
        const auto namesIn = [](const QByteArray &listing) {
            QStringList names;
            for (const RemoteEntry &entry : must(parseListing(listing)))
                names << u"%1:%2"_s.arg(entry.name, entry.isFolder ? "/" : QString::number(entry.size));
            return names.join('|');
        };
        QCOMPARE(
            namesIn(
                "total 8\r\n-rw-r--r-- 1 ftp ftp 120 Nov  3 14:30 a 12 b.csv\r\ndrwxr-xr-x 2 0 0 4096 Jan 10  2019 old\r\n"),
            "a 12 b.csv:120|old:/");
        QCOMPARE(
            namesIn(
                "11-03-26  02:30PM             5000000000 a b.csv\r\n11-03-26  02:30PM       <DIR>          old\r\n"),
            "a b.csv:5000000000|old:/");
        QVERIFY(!parseListing("<html>Please log in</html>\r\n"));
    }
};

QUAYSIDE_TEST(TransportTest)
#include "transport_test.moc"
