#include "tests/rig/shop.h"

using namespace quayside;
using namespace quayside::test;

class UsageTest : public QObject
{
    Q_OBJECT

private slots:
    void everyCommandHasHelpWithAnExample()
    {
        const Shop shop;
        const QString help = shop.cli({"--help"}).out;
        const QStringList lines = help.section("Commands:\n", 1).section("\n\n", 0, 0).split('\n');
        QVERIFY(lines.size() > 20);
        for (const QString &line : lines) {
            const QString name = line.trimmed().section(' ', 0, 0);
            QVERIFY_CONTAINS(QString(shop.cli({name, "--help"}).out).section("Example:", 1), ' ' + name);
            QVERIFY_CONTAINS(readFile(sourcePath("docs/cli.md")), '`' + name);
        }
        QVERIFY_CONTAINS(shop.cli({"--version"}).out, QUAYSIDE_VERSION);
    }

    void wrongUsageExits2()
    {
        const Shop shop("[queues.q]");
        for (const QString line : {"", "jbos", "push", "push q extra", "push qq", "push q --delay soon", "jobs --nope",
                                   "jobs --state deleted", "jobs --queue qq", "show x", "retry",
                                   "delete --search=", "cancel 1 --state failed", "priority urgent 1", "pause",
                                   "set queues.q.batch 7", "pause --brand q", "poll acme", "init"}) {
            const CliRun run = shop.cli(line.split(' ', Qt::SkipEmptyParts));
            QVERIFY2(run.code == 2 && run.out.isEmpty() && !run.err.isEmpty(), qPrintable(line));
        }
        QCOMPARE(shop.cli({"show", "7"}).code, 1);
    }

    void checkTellsBadSettingsFromFailedChecks()
    {
        const Shop shop("[queues.q]\ncommand = ['./job.sh']");
        QCOMPARE(shop.cli({"check"}).code, 1);
        shop.writeScript("job.sh", "");
        QCOMPARE(shop.cli({"check"}).code, 0);
        shop.write("quayside.toml", "[queues.q]\natempts = 1");
        QCOMPARE(shop.cli({"check"}).code, 2);
        QVERIFY_CONTAINS(shop.cli({"run"}).err, "line 2");
    }

    void theDemoRunsWithNoServer()
    {
        const Shop shop;
        const auto demo = [&](const QStringList &arguments) { return shop.cli(QStringList{"-w", "demo"} + arguments); };
        QCOMPARE(demo({"init", "--demo"}).code, 0);
        QVERIFY_CONTAINS(demo({"poll", "--dry-run"}).out, "1_stock_FULL.csv");
        QCOMPARE(shop.files("demo/brands/acme/upload").size(), 2);
        QCOMPARE(demo({"run", "--until-idle"}).code, 1);
        const QJsonValue imports = QJsonDocument::fromJson(demo({"stats", "--json"}).out)["queues"]["imports"];
        QCOMPARE(imports.toObject().size(), 8);
        QCOMPARE(QList({imports["done"], imports["failed"], imports["held"]}), QList<QJsonValue>({4, 2, 1}));
    }

    void listsAndShowsJobs()
    {
        Shop shop("[queues.q]\ncommand = ['sh', '-c', 'printf \"\\033[2Jhello\"; grep -q 1']\nattempts = 1");
        shop.pushNumbers("q", 3);
        QCOMPARE(shop.cli({"run", "--until-idle"}).code, 1);
        const QByteArrayList lines =
            shop.cli({"jobs", "--json", "--state", "failed", "--since", "1h"}).out.trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        QVERIFY_CONTAINS(
            lines[0],
            "{\"id\":3,\"queue\":\"q\",\"state\":\"failed\",\"priority\":\"normal\",\"attempts\":1,\"payload\":{\"n\":3},\"error\":\"sh exited");
        QVERIFY_CONTAINS(QJsonDocument::fromJson(shop.cli({"show", "1", "--json"}).out)["log"].toString(), "hello");
        const QByteArray forPeople = shop.cli({"show", "2"}).out + shop.cli({"jobs"}).out;
        QVERIFY(forPeople.contains("hello") && !forPeople.contains('\033'));
    }

    void metricsTellTheAgeOfTheOldestDueJob()
    {
        Shop shop("[queues.q]");
        shop.clock.advance(-5min);
        shop.pushNumbers("q", 2);
        const QString metrics = shop.cli({"stats", "--prometheus"}).out;
        QVERIFY_CONTAINS(metrics, "quayside_jobs{queue=\"q\",state=\"waiting\"} 2\n");
        QVERIFY_CONTAINS(metrics, "quayside_oldest_due_job_age_seconds{queue=\"q\"} 30");
    }

    void speaksChineseWhereAsked()
    {
        QProcess cli;
        cli.start("env", {"LC_ALL=zh_CN.UTF-8", cliPath(), "--help"});
        cli.waitForFinished();
        QVERIFY_CONTAINS(cli.readAll(), "用法");
    }

    void linksNoGui()
    {
        QProcess ldd;
        ldd.start("ldd", {cliPath()});
        ldd.waitForFinished();
        const QByteArray libraries = ldd.readAll();
        QVERIFY(libraries.contains("Qt6Core") && !libraries.contains("Qt6Gui"));
    }
};

QUAYSIDE_TEST(UsageTest)
#include "usage_test.moc"
