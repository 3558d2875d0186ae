#include "core/jobs/actions.h"
#include "core/nsq/cluster/taking_snapshots.h"
#include "core/nsq/remote/envelopes.h"
#include "tests/core/nsq/nsq_rig.h"

namespace quayside::test {

class RemoteTest : public QObject
{
    Q_OBJECT

    static QString answerTopic(const ClusterSettings &cluster)
    {
        const QList<Reading> sums = takeSnapshot(cluster, {}, {}).sums();
        const auto found =
            std::ranges::find_if(sums, [](const Reading &sum) { return sum.topic.startsWith(AnswerTopicPrefix); });
        return found != sums.end() ? found->topic : QString();
    }

private slots:
    void initTestCase() { REQUIRE_NSQ(); }

    void eachOutcomeComesBackWithTheMachinesName()
    {
        const Nsqd nsqd;
        Machine origin(clusterOf({&nsqd}));
        Machine worker(clusterOf({&nsqd}), "render-1");
        std::atomic<bool> isBroken = true;
        worker.work = [&](Run &run) {
            return run.job().payload == "0" && isBroken ? Outcome::failed("No toner.")
                                                        : Outcome::done(run.job().payload);
        };
        origin.makeOrigin(1min);
        origin.push({R"({"price":1.10})", "0", '"' + QByteArray(1 << 20, 'x') + '"'});
        origin.start();
        worker.start();
        QTRY_COMPARE(origin.count(JobState::Failed), 2);
        QTRY_COMPARE(origin.jobs()[0].result, R"({"machine":"render-1","result":{"price":1.10}})");
        QCOMPARE(origin.jobs()[1].error, "It failed on render-1: No toner.");
        QVERIFY_CONTAINS(origin.jobs()[2].error, "max_message_size");

        isBroken = false;
        const QList<JobId> failed{origin.jobs()[1].id};
        must(origin.store().write([&](Transaction &tx) { applyAction(tx, 1, {ActionKind::Retry}, failed); }));
        QTRY_COMPARE(origin.count(JobState::Done), 2);
    }

    void aLostMessageIsSentAgainAndOneThatWaitsIsNot()
    {
        const Nsqd nsqd;
        const ClusterSettings cluster = clusterOf({&nsqd});
        Machine origin(cluster);
        origin.makeOrigin(100ms);
        origin.push(numbered(3));
        origin.start();
        QTest::qWait(1600); // Two searches of the topic.
        QCOMPARE(readingOf(cluster, "work").messages, 3);
        must(applyChange(cluster, {}, {Verb::Empty, "work"}, {}));
        QTRY_COMPARE(readingOf(cluster, "work").messages, 6);
        QCOMPARE(origin.jobs().first().attempts, 1);
    }

    void aLostMessageIsSentAgainThoughAnotherChannelHasABacklog()
    {
        const Nsqd nsqd;
        const ClusterSettings cluster = clusterOf({&nsqd});
        createChannel(cluster, "work", "archive");
        createChannel(cluster, "work", "quayside");
        Machine origin(cluster);
        origin.makeOrigin(100ms);
        origin.push(numbered(1));
        origin.start();
        QTRY_COMPARE(readingOf(cluster, "work/quayside").depth, 1);
        must(applyChange(cluster, {}, {Verb::Empty, "work", "quayside"}, {}));
        Machine worker(cluster);
        worker.start();
        QTRY_COMPARE(origin.count(JobState::Done), 1);
        QVERIFY(readingOf(cluster, "work/archive").depth >= 2);
    }

    void waitingBehindABusyMachineIsNoTimeout()
    {
        const Nsqd nsqd;
        const ClusterSettings cluster = clusterOf({&nsqd});
        Machine worker(cluster);
        worker.work = [](Run &) {
            QThread::msleep(400);
            return Outcome::done();
        };
        worker.start();
        Machine origin(cluster);
        origin.makeOrigin(1min);
        origin.policy.attempts = 1;
        origin.policy.timeout = 1500ms;
        origin.push(numbered(8));
        origin.start(true);
        QTRY_VERIFY_WITH_TIMEOUT(origin.hasStopped(), 15'000);
        QCOMPARE(origin.count(JobState::Done), 8);
        QCOMPARE(readingOf(cluster, "work").messages, 8);
    }

    void aLostMessageIsSentAgainThoughTheLineNeverEmpties()
    {
        const Nsqd nsqd;
        const ClusterSettings cluster = clusterOf({&nsqd});
        createChannel(cluster, "work", "quayside");
        Machine origin(cluster);
        origin.makeOrigin(1500ms);
        origin.policy.timeout = 2s;
        origin.push(numbered(1));
        origin.start();
        QTRY_COMPARE(readingOf(cluster, "work/quayside").depth, 1);
        must(applyChange(cluster, {}, {Verb::Empty, "work", "quayside"}, {}));
        origin.push(numbered(50, 1));
        Machine worker(cluster);
        worker.work = [](Run &) {
            QThread::msleep(400);
            return Outcome::done();
        };
        worker.start();
        QTRY_COMPARE_WITH_TIMEOUT(readingOf(cluster, "work").messages, 52, 10'000);
        QCOMPARE(origin.jobs().first().attempts, 1);
    }

    void aCancelledJobSaysThatItMayStillRunAndThenThatItHas()
    {
        const Nsqd nsqd;
        Machine origin(clusterOf({&nsqd}));
        origin.makeOrigin(1min);
        origin.push(numbered(1));
        origin.start();
        QTRY_COMPARE(readingOf(clusterOf({&nsqd}), "work").depth, 1);
        const QList<JobId> ids{origin.jobs().first().id};
        must(origin.store().write([&](Transaction &tx) { applyAction(tx, 1, {ActionKind::Cancel}, ids); }));
        QTRY_COMPARE(origin.count(JobState::Cancelled), 1);
        const QString log = must(origin.store().read([&](Database &db) { return logOf(db, ids.first()).text; }));
        QVERIFY_CONTAINS(log, "a machine may still run it");

        Machine north(clusterOf({&nsqd}), "north");
        north.start();
        QTRY_VERIFY(origin.jobs().first().error.contains("north has done it all the same"));
        QCOMPARE(origin.count(JobState::Cancelled), 1);
    }

    void aLostAnswerIsGivenAgainWithoutRunningTheJobAgain()
    {
        const Nsqd nsqd;
        const ClusterSettings cluster = clusterOf({&nsqd});
        Machine origin(cluster);
        Machine worker(cluster);
        origin.makeOrigin(2s);
        origin.policy.backoff = 300ms; // An engine that runs until idle must wait it out.
        origin.push(numbered(1));
        worker.holdJobs();
        origin.start(true);
        worker.start();
        QTRY_COMPARE(worker.starts(), 1);
        QTest::qWait(2500); // Signs of life keep a long job from being sent again.
        QCOMPARE(readingOf(cluster, "work").messages, 1);

        const QString answers = answerTopic(cluster);
        must(applyChange(cluster, {}, {Verb::Pause, answers}, {}));
        worker.releaseJobs();
        QTRY_COMPARE(readingOf(cluster, "work/quayside").unfinished(), 0);
        worker.stop();
        must(applyChange(cluster, {}, {Verb::Empty, answers}, {}));
        must(applyChange(cluster, {}, {Verb::Unpause, answers}, {}));
        worker.start();
        QTRY_VERIFY(origin.hasStopped());
        QCOMPARE(origin.count(JobState::Done), 1);
        QCOMPARE(origin.jobs().first().attempts, 2);
        QCOMPARE(readingOf(cluster, "work").messages, 2);
        QCOMPARE(worker.starts(), 1);
    }

    void anOriginThatRestartsSendsNothingTwice()
    {
        const Nsqd nsqd;
        const ClusterSettings cluster = clusterOf({&nsqd});
        Machine origin(cluster);
        origin.makeOrigin(1min);
        origin.push(numbered(5));
        origin.start();
        QTRY_COMPARE(readingOf(cluster, "work").depth, 5);
        origin.stop();

        Machine worker(cluster);
        worker.start();
        QTRY_COMPARE(worker.count(JobState::Done), 5);
        origin.start(true);
        QTRY_VERIFY(origin.hasStopped());
        QCOMPARE(origin.count(JobState::Done), 5);
        QCOMPARE(readingOf(cluster, "work").messages, 5);
    }

    void aJobSaysWhyNobodyRanIt()
    {
        Nsqd nsqd;
        Machine origin(clusterOf({&nsqd}));
        origin.makeOrigin(1min);
        origin.policy.attempts = 1;
        origin.policy.timeout = 300ms;
        origin.push(numbered(1));
        origin.start();
        QTRY_COMPARE(origin.jobs().last().error, "No machine took it from the topic work within 300ms.");
        nsqd.kill();
        origin.push(numbered(1));
        QTRY_COMPARE(origin.count(JobState::Failed), 2);
        QVERIFY_CONTAINS(origin.jobs().last().error, "nsqd " + nsqd.tcp());
    }
};

QUAYSIDE_TEST(RemoteTest)

} // namespace quayside::test

#include "remote_test.moc"
