#include "core/operations/steering.h"
#include "tests/rig/shop.h"

using namespace quayside;
using namespace quayside::test;

class EngineTest : public QObject
{
    Q_OBJECT

private slots:
    void runsByPriorityThenInOrder()
    {
        Shop shop("[queues.q]\ncommand = ['sh', '-c', 'cat >>seen']");
        shop.push("q", "1\n2", {.priority = Priority::Low});
        shop.push("q", "3\n4");
        shop.push("q", "5\n6", {.priority = Priority::Critical});
        const JobId later = shop.push("q", "7", {.priority = Priority::Critical, .delay = 1h});
        shop.runUntilIdle();
        QCOMPARE(shop.lines("seen").join(' '), "5 6 3 4 1 2");
        QVERIFY_CONTAINS(shop.detail(later).waitReason, "due in");

        shop.clock.advance(1h);
        shop.runUntilIdle();
        QCOMPARE(shop.stateOf(later), JobState::Done);
    }

    void backsOffThenFailsWithEachError()
    {
        Shop shop("[queues.q]\ncommand = ['sh', '-c', 'echo no luck; exit 3']\nattempts = 3\nbackoff = '1m'");
        const JobId id = shop.push("q", "{}");
        for (const Duration shortest : {1min, 2min}) {
            shop.runUntilIdle();
            QCOMPARE(shop.stateOf(id), JobState::Retrying);
            const Duration wait = *shop.job(id).dueAt - *shop.detail(id).attempts.last().finishedAt;
            QVERIFY(wait >= shortest && wait <= shortest * 5 / 4);
            shop.clock.advance(wait);
        }
        shop.runUntilIdle();
        QCOMPARE(shop.stateOf(id), JobState::Failed);
        QCOMPARE(shop.detail(id).attempts.size(), 3);
        QVERIFY_CONTAINS(shop.detail(id).attempts[1].error, "code 3.\nno luck");

        shop.act(ActionKind::Retry, {id});
        shop.runUntilIdle();
        QCOMPARE(shop.stateOf(id), JobState::Retrying);
    }

    void aClockThatIsSetBackDoesNotStrandARetry()
    {
        Shop shop("[queues.q]\ncommand = ['false']\nbackoff = '10m'");
        const JobId id = shop.push("q", "1");
        const JobId delayed = shop.push("q", "2", {.delay = 48h});
        const Instant delayedUntil = *shop.job(delayed).dueAt;
        const auto wait = [&] { return *shop.job(id).dueAt - shop.clock.now(); };
        shop.runUntilIdle();
        shop.clock.advance(-24h);
        shop.runUntilIdle();
        QVERIFY(wait() > 5min && wait() < 15min);

        shop.start();
        shop.awaitState(shop.push("q", "3"), JobState::Retrying);
        shop.clock.advance(-24h);
        waitUntil([&] { return wait() < 15min; });
        QCOMPARE(shop.job(id).attempts, 1);
        QCOMPARE(shop.job(delayed).dueAt, delayedUntil);
    }

    void aClockThatWasAheadAsAnAttemptEndedDoesNotStrandItsRetry()
    {
        Shop shop("[queues.q]\ncommand = ['./job.sh']\nbackoff = '10m'\ntimeout = '100h'");
        shop.writeScript("job.sh", "until [ -e go ]; do sleep 0.02; done; exit 1");
        const JobId id = shop.push("q", "1");
        shop.start();
        shop.awaitState(id, JobState::Running);
        shop.clock.advance(24h);
        shop.write("go", "");
        shop.awaitState(id, JobState::Retrying);
        shop.clock.advance(-23h);
        waitUntil([&] { return *shop.job(id).dueAt - shop.clock.now() < 15min; });
        QCOMPARE(shop.job(id).attempts, 1);
    }

    void aKeyStaysTakenLongerThanJobsAreKept()
    {
        Shop shop("[queues.q]\ncommand = ['true']\nunique_for = '30d'");
        shop.pushNumbers("q", 1, {.keyField = "n"});
        shop.runUntilIdle();
        shop.clock.advance(10 * 24h);
        shop.runUntilIdle();
        shop.pushNumbers("q", 1, {.keyField = "n"});
        QCOMPARE(shop.count("q", JobState::Waiting), 0);
        shop.clock.advance(21 * 24h);
        shop.runUntilIdle();
        QVERIFY(shop.jobs("q").isEmpty());
    }

    void aLaneRunsOneAtATimeAndWaitsForItsHead()
    {
        Shop shop("[queues.q]\ncommand = ['./job.sh']\nconcurrency = 8\nattempts = 2\nbackoff = '1h'");
        shop.writeScript("job.sh",
                         "read -r job; mkdir busy || exit 9; echo $job >>seen; rmdir busy; ! echo $job | grep -q bad");
        const JobId last = shop.push("q", R"([{"l":1,"n":1},{"l":1,"n":"bad"},{"l":1,"n":3}])", {.laneField = "l"});
        shop.runUntilIdle();
        QCOMPARE(shop.lines("seen").size(), 2);
        QCOMPARE(shop.stateOf(last), JobState::Waiting);
        QVERIFY_CONTAINS(shop.detail(last).waitReason, "Job 2 is ahead of it");

        shop.clock.advance(2h);
        shop.runUntilIdle();
        QCOMPARE(shop.stateOf(last - 1), JobState::Failed);
        QCOMPARE(shop.stateOf(last), JobState::Done);
    }

    void aKeyStaysTakenForItsPeriod()
    {
        Shop shop("[queues.q]\ncommand = ['true']\nunique_for = '1h'");
        const auto added = [&] {
            return must(pushInput(shop.workspace(), {.queue = "q", .keyField = "k"}, R"([{"k":7},{"k":"7"}])")).added;
        };
        QCOMPARE(added(), 1);
        shop.runUntilIdle();
        QCOMPARE(added(), 0);
        shop.clock.advance(61min);
        QCOMPARE(added(), 1);
    }

    void takesOneBatchATick()
    {
        Shop shop("[queues.q]\ncommand = ['sh', '-c', 'wc -l >>sizes']\nbatch = 5\nevery = '1m'\nconcurrency = 3");
        const JobId last = shop.pushNumbers("q", 12);
        for (const char *sizes : {"5", "5 5", "5 5 2"}) {
            shop.runUntilIdle();
            shop.runUntilIdle(); // A restart gives no fresh tick.
            QCOMPARE(shop.lines("sizes").join(' '), sizes);
            shop.clock.advance(1min);
        }
        QCOMPARE(shop.stateOf(last), JobState::Done);
    }

    void splitsABatchUntilTheBadItemFailsAlone()
    {
        Shop shop(R"([queues.q]
                     command = ['sh', '-c', '! grep -q :13}']
                     batch = 32
                     attempts = 3
                     backoff = '0s'
                     on_success = 'good'
                     on_failure = 'bad'
                     [queues.good]
                     [queues.bad])");
        shop.pushNumbers("q", 32);
        shop.runUntilIdle();
        for (const Job &job : shop.jobs("q")) {
            QCOMPARE(job.state, job.id == 13 ? JobState::Failed : JobState::Done);
            QCOMPARE(job.attempts, job.id == 13 ? 3 : 2);
        }
        QCOMPARE(shop.count("good", JobState::Waiting), 31);
        QVERIFY_CONTAINS(shop.jobs("bad").value(0).payload, R"("state":"failed","payload":{"n":13})");
    }

    void keepsToItsRate()
    {
        Shop shop("[queues.q]\ncommand = ['true']\nrate = '3/h'\nconcurrency = 10");
        const JobId last = shop.pushNumbers("q", 7);
        shop.start();
        waitUntil([&] { return shop.count("q", JobState::Done) == 3; });
        QVERIFY_CONTAINS(shop.detail(last).waitReason, "reached its rate");
        shop.clock.advance(1h);
        waitUntil([&] { return shop.count("q", JobState::Done) == 6; });
        QCOMPARE(shop.stateOf(last), JobState::Waiting);
    }

    void theSearchForABadItemKeepsToTheRate()
    {
        Shop shop(
            "[queues.q]\ncommand = ['sh', '-c', '! tee -a seen | grep -q 4']\nbatch = 4\nrate = '6/h'\nattempts = 1");
        shop.push("q", "[1,2,3,4]");
        shop.start();
        shop.awaitState(2, JobState::Done);
        idleFor(500ms);
        QCOMPARE(shop.lines("seen").size(), 6);
        shop.clock.advance(1h);
        shop.awaitState(4, JobState::Failed);
        QCOMPARE(shop.stateOf(3), JobState::Done);
    }

    void saysWhyAJobWaits()
    {
        Shop shop("[queues.q]\ncommand = ['sleep', '100']\n[queues.popped]");
        const JobId second = shop.pushNumbers("q", 2);
        QVERIFY_CONTAINS(shop.detail(second).waitReason, "No engine");
        QVERIFY_CONTAINS(shop.detail(shop.push("popped", "1")).waitReason, "no handler");
        const auto stray =
            must(shop.workspace().store().write([](Transaction &tx) { return pushJob(tx, {"stray"}, {"1"}); }));
        QVERIFY_CONTAINS(shop.detail(*stray).waitReason, "no queue \"stray\"");

        must(setPaused(shop.workspace(), {PauseKind::Queue, "q"}, true));
        shop.runUntilIdle();
        QVERIFY_CONTAINS(shop.detail(second - 1).waitReason, "paused");
        must(setPaused(shop.workspace(), {PauseKind::Queue, "q"}, false));
        shop.start(0s);
        shop.awaitState(second - 1, JobState::Running);
        QVERIFY_CONTAINS(shop.detail(second).waitReason, "no free slot");
    }

    void prunesDoneJobsButKeepsFailedOnes()
    {
        Shop shop("[queues.q]\ncommand = ['grep', '1']\nattempts = 1");
        shop.push("q", "1\n2");
        shop.runUntilIdle();
        shop.clock.advance(6 * 24h);
        shop.runUntilIdle();
        QCOMPARE(shop.jobs("q").size(), 2);
        shop.clock.advance(2 * 24h);
        shop.runUntilIdle();
        QCOMPARE(shop.jobs("q").size(), 1);
        QCOMPARE(shop.stateOf(2), JobState::Failed);
        QVERIFY(shop.areCountsTrue());
    }

    void followsEditsAndKeepsTheLastGoodSettings()
    {
        Shop shop("[queues.q]");
        shop.start();
        const JobId first = shop.push("q", "1");
        shop.write("quayside.toml", "[queues.q]\ncommand = ['true']\n");
        shop.awaitState(first, JobState::Done);

        shop.write("quayside.toml", "[queues.q]\ncomand = ['false']\n");
        waitUntil([&] { return !must(listAlerts(shop.workspace(), 9)).isEmpty(); });
        QVERIFY_CONTAINS(must(listAlerts(shop.workspace(), 9)).first().alert.detail, "line 2");
        const CliRun push = shop.cli({"push", "q"}, "2");
        QVERIFY_CONTAINS(push.err, "line 2");
        shop.awaitState(first + 1, JobState::Done);
        QCOMPARE(shop.cli({"check"}).code, 2);
    }
};

QUAYSIDE_TEST(EngineTest)
#include "engine_test.moc"
