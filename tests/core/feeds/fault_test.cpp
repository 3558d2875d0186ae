#include "tests/rig/fault_proxy.h"
#include "tests/rig/feed_shop.h"
#include "tests/rig/servers.h"

using namespace quayside;
using namespace quayside::test;

class FaultTest : public QObject
{
    Q_OBJECT

    using Fault = FaultProxy::Fault;

    static void uploadEachKind(const FeedShop &shop, const QString &brand)
    {
        for (const QString &folder : FolderNames.all())
            QDir(shop.path("ftp")).mkpath(brand + '/' + folder);
        shop.upload("good.csv", shop.table(200), brand);
        shop.upload("odd.csv", "sku\nrefuse\n", brand);
        shop.upload("other.pdf", "%PDF", brand);
    }

    /// Empty if each file is whole and in its place.
    static QString faultOf(const FeedShop &shop, const QString &brand, int mostRuns)
    {
        const QByteArrayList received = shop.received(brand);
        const bool isRight =
            shop.placesOf(brand)
                == "backup/good.csv error/odd.csv error/odd.csv.txt ignore/other.pdf processed/good.csv"
            && !received.isEmpty() && received.size() <= mostRuns && received.count(shop.table(200)) == received.size()
            && shop.read("ftp/" + brand + "/processed/good.csv") == shop.table(200)
            && shop.read("ftp/" + brand + "/error/odd.csv.txt").contains("refuses this");
        return isRight ? QString()
                       : u"%1 ran %2 times and has %3"_s.arg(brand).arg(received.size()).arg(shop.placesOf(brand));
    }

    /// One brand for each proxy, all at once, since most of the time goes into waiting.
    static void runThrough(const std::map<QString, FaultProxy> &proxies, FeedShop &shop, const FileHost &host)
    {
        QString settings =
            "pollers = 32\nimporters = 32\npatience = '2s'\nevery = '1h'\n[queues.imports]\nbackoff = '200ms'\nattempts = 20\n";
        for (const auto &[brand, proxy] : proxies) {
            settings += u"[brands.%1]\n%2"_s.arg(brand, host.brandSettings(brand, proxy.serverPort()));
            uploadEachKind(shop, brand);
        }
        shop.configureFeeds(settings);
        if (host.isSsh()) {
            ServerAddress address = must(RemoteLocation::parse(host.url({}), {})).address;
            const QString key = must(FileServer::identify(address, {})).fingerprint;
            for (const auto &[brand, proxy] : proxies) {
                address.port = proxy.serverPort();
                must(trustFingerprint(shop.workspace(), address, key));
            }
        }
        shop.start(0s);
        waitUntil([&] { return must(listBrands(shop.workspace())).first().nextPollAt.has_value(); });
        QStringList faults;
        int rounds = 0;
        for (const QDeadlineTimer deadline(4min); !deadline.hasExpired(); idleFor(200ms)) {
            const StateCounts counts = must(statusOf(shop.workspace())).countsOf();
            if (counts[JobState::Running] + counts[JobState::Waiting] + counts[JobState::Retrying]
                    + counts[JobState::Scheduled]
                > 0)
                continue;
            faults.clear();
            for (const auto &[brand, proxy] : proxies) {
                if (const QString fault = faultOf(shop, brand, 1); !fault.isEmpty()) {
                    faults << fault;
                    must(pollNow(shop.workspace(), brand));
                }
            }
            if (faults.isEmpty())
                return shop.stop();
            if (++rounds == 6)
                break;
        }
        abortTest("It never came right: " + faults.join('\n'));
    }

private slots:
    void aFaultAtEachStepLosesNothing_data()
    {
        QTest::addColumn<int>("kind");
        QTest::newRow("FTP") << int(FileHost::Vsftpd);
        QTest::newRow("SFTP") << int(FileHost::OpenSshKey);
    }

    void aFaultAtEachStepLosesNothing()
    {
        QFETCH(int, kind);
        FeedShop shop;
        const FileHost host(FileHost::Kind(kind), shop.path("ftp"));
        std::map<QString, FaultProxy> sound;
        sound.try_emplace("sound", host.port());
        runThrough(sound, shop, host);
        const qsizetype steps = sound.at("sound").steps.size();
        QVERIFY(steps > 50);

        for (const Fault fault : {Fault::Cut, Fault::LoseReply, Fault::Stall}) {
            qsizetype faults = 0;
            for (qsizetype first = 0; first < steps; first += 64) { // Each takes several descriptors.
                std::map<QString, FaultProxy> proxies;
                for (qsizetype step = first; step < std::min(first + 64, steps); ++step)
                    proxies.try_emplace(u"fault%1-step%2"_s.arg(int(fault)).arg(step), host.port())
                        .first->second.failAt(step, fault);
                runThrough(proxies, shop, host);
                faults += std::ranges::count_if(proxies, [](const auto &entry) { return entry.second.hasFailed(); });
            }
            // A run that needs one login fewer ends before the last steps.
            QVERIFY2(faults >= steps * 3 / 4, qPrintable(u"%1 faults in %2 steps"_s.arg(faults).arg(steps)));
        }
        qInfo() << steps << "steps";
    }

    void aKillAtEachStepIsResumed()
    {
        const QTemporaryDir root;
        const FileHost host(FileHost::Vsftpd, root.path());
        int kills = 0;
        for (qsizetype step = 0;; ++step) {
            FeedShop shop;
            const QString home = QString::number(step);
            QDir(root.path()).mkdir(home);
            QFile::link(root.filePath(home), shop.path("ftp"));
            FaultProxy proxy(host.port());
            shop.configureFeeds(
                u"pollers = 1\nimporters = 1\nconnections = 1\n[brands.acme]\n%1[brands.birch]\n%2"_s.arg(
                    host.brandSettings(home + "/acme", proxy.serverPort()),
                    host.brandSettings(home + "/birch", proxy.serverPort())));
            uploadEachKind(shop, "acme");
            shop.upload("good.csv", shop.table(200), "birch");

            const auto engine = shop.spawn({"run", "--until-idle"});
            proxy.failAt(step, step % 2 == 0 ? Fault::LoseReply : Fault::Cut, [&] {
                engine->kill();
                engine->waitForFinished();
            });
            QEventLoop loop;
            connect(engine.get(), &QProcess::finished, &loop, &QEventLoop::quit);
            loop.exec();
            if (!proxy.hasFailed())
                break;
            ++kills;
            shop.runUntilIdle();
            const QByteArray where = "killed at step " + home.toLatin1() + ", " + proxy.steps[step] + ": ";
            QVERIFY2(faultOf(shop, "acme", 2).isEmpty(), where + faultOf(shop, "acme", 2).toUtf8());
            QVERIFY2(shop.placesOf("birch") == "backup/good.csv processed/good.csv",
                     where + shop.placesOf("birch").toUtf8());
        }
        QVERIFY(kills > 100);
        qInfo() << kills << "kills";
    }

    void aKillDuringTheScriptRunsItAgain()
    {
        FeedShop shop("");
        shop.writeScript("import.sh", "cat $1 >>seen; [ -e ready ] || sleep 100");
        shop.upload("a.csv", shop.table(1));
        const auto engine = shop.spawn({"run"});
        waitUntil([&] { return !shop.read("seen").isEmpty(); });
        engine->kill();
        engine->waitForFinished();
        shop.write("ready", "");
        shop.runUntilIdle();
        QCOMPARE(shop.read("seen"), shop.table(1) + shop.table(1));
        QCOMPARE(shop.placesOf(), "backup/a.csv processed/a.csv");
    }
};

QUAYSIDE_TEST(FaultTest)
#include "fault_test.moc"
