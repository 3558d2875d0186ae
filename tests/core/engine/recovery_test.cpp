#include "tests/rig/shop.h"

#include <csignal>

using namespace quayside;
using namespace quayside::test;

class RecoveryTest : public QObject
{
    Q_OBJECT

    static void kill(QProcess &process)
    {
        process.kill();
        process.waitForFinished();
    }

private slots:
    void aSecondEngineIsToldOfTheFirst()
    {
        Shop shop;
        const auto first = shop.spawn({"run"});
        waitUntil([&] { return Engine::runningOn(shop.workspace().store()).has_value(); });
        const CliRun second = shop.cli({"run"});
        QCOMPARE(second.code, 1);
        QVERIFY_CONTAINS(second.err, QString::number(first->processId()));
        kill(*first);
    }

    void aCleanStopRefundsTheAttempt()
    {
        Shop shop(
            "[queues.slow]\ncommand = ['sleep', '100']\n[queues.quick]\ncommand = ['sh', '-c', 'until [ -e go ]; do sleep 0.02; done']");
        const JobId slow = shop.push("slow", "1");
        const JobId unstarted = shop.push("quick", "1\n2");
        const auto engine = shop.spawn({"run"});
        shop.awaitState(slow, JobState::Running);
        engine->terminate();
        QVERIFY(!engine->waitForFinished(300));
        shop.write("go", "");
        shop.awaitState(unstarted - 1, JobState::Done);
        engine->terminate();
        QVERIFY(engine->waitForFinished());
        QCOMPARE(engine->exitCode(), 0);
        for (const JobId id : {slow, unstarted}) {
            QCOMPARE(shop.stateOf(id), JobState::Waiting);
            QCOMPARE(shop.job(id).attempts, 0);
        }
    }

    void aJobThatKillsTheEngineRunsOutOfAttempts()
    {
        Shop shop("[queues.q]\ncommand = ['sleep', '100']\nattempts = 2");
        const JobId id = shop.push("q", "1");
        for (const int attempt : {1, 2}) {
            const auto engine = shop.spawn({"run"});
            waitUntil([&] { return shop.job(id).attempts == attempt && shop.stateOf(id) == JobState::Running; });
            kill(*engine);
        }
        QCOMPARE(shop.cli({"run", "--until-idle"}).code, 1);
        QCOMPARE(shop.stateOf(id), JobState::Failed);
        QVERIFY_CONTAINS(shop.job(id).error, "died");
    }

    void aSleepingOwnerKeepsItsJobsAndItsSchedules()
    {
        Shop shop(
            "[queues.slow]\ncommand = ['sleep', '100']\n[queues.q]\ncommand = ['true']\n[schedules.s]\nqueue = 'q'\nevery = '200ms'");
        const JobId id = shop.push("slow", "1");
        const auto engine = shop.spawn({"run"});
        shop.awaitState(id, JobState::Running);
        ::kill(pid_t(engine->processId()), SIGSTOP);
        const qint64 runs = shop.count("q", JobState::Done);
        QVERIFY(Engine::runningOn(shop.workspace().store()));
        QVERIFY(!engine->waitForFinished(700));
        ::kill(pid_t(engine->processId()), SIGCONT);
        waitUntil([&] { return shop.count("q", JobState::Done) > runs + 1; });
        QCOMPARE(shop.detail(id).attempts.size(), 1);
        kill(*engine);
    }

    void aHundredKillsUnderLoadLoseNoJob()
    {
        Shop shop(
            "[queues.q]\nworker = ['./worker.sh']\nconcurrency = 50\nattempts = 1000\non_success = 'receipts'\n[queues.receipts]");
        shop.writeScript("worker.sh", "while read -r job; do echo $job >>seen; echo \"${job%%,*}}\"; done");
        QRandomGenerator random(1);
        qint64 interrupted = 0;
        for (int kills = 0; kills < 100; ++kills) {
            const qint64 done = shop.count("q", JobState::Done);
            shop.pushNumbers("q", 400, {.laneField = kills % 10 == 0 ? "n" : ""});
            const auto engine = shop.spawn({"run"});
            const auto pusher = shop.spawn({"push", "q"});
            pusher->write(QByteArray("[0,0,0,0,0,0,0,0,0,0]"));
            pusher->closeWriteChannel();
            pusher->waitForBytesWritten();
            // Most kills come in the thick of the work, and some during the start.
            while (kills % 5 != 0 && shop.count("q", JobState::Done) == done && engine->state() == QProcess::Running)
                engine->waitForFinished(1);
            std::this_thread::sleep_for(random.bounded(20'000) * 1us);
            kill(*engine);
            kill(*pusher);
            QVERIFY(shop.areCountsTrue());
        }
        shop.runUntilIdle();
        const QList<Job> jobs = shop.jobs("q");
        QSet<JobId> seen;
        for (const QString &line : shop.lines("seen"))
            seen << line.section(':', 1, 1).section(',', 0, 0).toLongLong();
        for (const Job &job : jobs) {
            QVERIFY(job.state == JobState::Done && seen.contains(job.id));
            interrupted += job.attempts > 1;
        }
        QVERIFY2(interrupted > 0, "No kill met a running job.");
        QVERIFY(jobs.size() >= 40'000 && jobs.size() % 10 == 0);
        QCOMPARE(shop.count("receipts", JobState::Waiting), jobs.size());
        QVERIFY(shop.areCountsTrue());
    }
};

QUAYSIDE_TEST(RecoveryTest)
#include "recovery_test.moc"
