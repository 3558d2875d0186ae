#include "tests/rig/shop.h"

using namespace quayside;
using namespace quayside::test;

class WorkerTest : public QObject
{
    Q_OBJECT

    /// `body` sees id, payload and say().
    static void useWorker(Shop &shop, const QString &settings, const QByteArray &body)
    {
        shop.write("worker.js", "const say = (line) => console.log(JSON.stringify(line));\n"
                                "require('readline').createInterface({input: process.stdin}).on('line', (line) => {\n"
                                "const {id, payload} = JSON.parse(line);\n"
                                    + body + "});");
        shop.configure("[queues.q]\nworker = ['node', 'worker.js']\n" + settings);
    }

private slots:
    void takesAnswersInAnyOrderFromEachProcess()
    {
        Shop shop;
        useWorker(
            shop, "concurrency = 20\nprocesses = 2\nattempts = 1",
            "setTimeout(() => say(payload.n == 3 ? {id, error: 'no stock'} : {id, result: [payload.n, process.pid]}), 40 - payload.n)");
        shop.pushNumbers("q", 40);
        shop.runUntilIdle();
        QSet<int> processes;
        for (const Job &job : shop.jobs("q", {JobState::Done})) {
            QCOMPARE(QJsonDocument::fromJson(job.result)[0].toInt(), job.id);
            processes << QJsonDocument::fromJson(job.result)[1].toInt();
        }
        QCOMPARE(shop.count("q", JobState::Done), 39);
        QCOMPARE(processes.size(), 2);
        QCOMPARE(shop.job(3).error, "no stock");
    }

    void showsLogAndProgressAndCanBeCancelled()
    {
        Shop shop;
        useWorker(shop, "", "say({id, log: 'halfway'}); say({id, progress: 0.5});");
        const JobId id = shop.push("q", "1");
        shop.start(0s);
        waitUntil([&] { return shop.job(id).progress == 0.5; });
        QCOMPARE(shop.detail(id).log.text, "halfway\n");
        shop.act(ActionKind::Cancel, {id});
        QCOMPARE(shop.stateOf(id), JobState::Cancelled);
    }

    void onlyTheJobAtFaultFails_data()
    {
        QTest::addColumn<QByteArray>("fault");
        QTest::addColumn<QString>("error");
        QTest::newRow("crash") << QByteArray("throw new Error('boom')") << "boom";
        QTest::newRow("hang") << QByteArray("for (;;);") << "timed out";
        QTest::newRow("nonsense") << QByteArray("console.log('oops')") << "not an answer: oops";
        QTest::newRow("misspelt error") << QByteArray("say({id, eror: 'no'})") << "not an answer";
    }

    void onlyTheJobAtFaultFails()
    {
        QFETCH(QByteArray, fault);
        QFETCH(QString, error);
        Shop shop;
        useWorker(shop, "concurrency = 20\nattempts = 1\ntimeout = '2s'",
                  "if (payload.n == 7) {" + fault + "} else say({id});");
        shop.pushNumbers("q", 30);
        shop.runUntilIdle();
        QCOMPARE(shop.count("q", JobState::Done), 29);
        QVERIFY_CONTAINS(shop.job(7).error, error);
    }

    void worksInTimedBatches()
    {
        Shop shop;
        useWorker(shop, "batch = 5\nevery = '1h'", "say({id});");
        shop.pushNumbers("q", 12);
        shop.runUntilIdle();
        QCOMPARE(shop.count("q", JobState::Done), 5);
    }
};

QUAYSIDE_TEST(WorkerTest)
#include "worker_test.moc"
