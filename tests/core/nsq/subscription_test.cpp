#include "core/jobs/pauses.h"
#include "core/nsq/intake/failed_messages.h"
#include "core/nsq/intake/receipts.h"
#include "tests/core/nsq/nsq_rig.h"

namespace quayside::test {

class SubscriptionTest : public QObject
{
    Q_OBJECT

    static Reading channel(const Nsqd &nsqd) { return readingOf(clusterOf({&nsqd}), "work/quayside"); }

private slots:
    void initTestCase() { REQUIRE_NSQ(); }

    void takesOnlyWhatItHasSlotsForAndFinishesAfterTheOutcome()
    {
        const Nsqd nsqd;
        publish(clusterOf({&nsqd}), "work", numbered(10));
        Machine busy(clusterOf({&nsqd}));
        busy.policy.concurrency = 3;
        busy.push({"\"local\""});
        busy.holdJobs();
        busy.start();
        QTRY_COMPARE(busy.count(JobState::Running), 3);

        Machine idle(clusterOf({&nsqd}));
        idle.start();
        QTRY_COMPARE(idle.count(JobState::Done), 8);
        QTRY_COMPARE(channel(nsqd).inFlight, 2);
        busy.releaseJobs();
        QTRY_COMPARE(channel(nsqd).unfinished(), 0);
        QCOMPARE(busy.count(JobState::Done), 3);
    }

    void takesNothingWhileEverythingIsPaused()
    {
        const Nsqd nsqd;
        publish(clusterOf({&nsqd}), "work", numbered(3));
        Machine machine(clusterOf({&nsqd}));
        machine.settings.subscriptions.first().ack = Ack::Stored;
        must(machine.store().write([](Transaction &tx) { setEverythingPaused(tx, true); }));
        machine.start(true);
        QTRY_VERIFY_WITH_TIMEOUT(machine.hasStopped(), 15'000);
        QCOMPARE(machine.jobs().size(), 0);

        machine.start();
        must(machine.store().write([](Transaction &tx) { setEverythingPaused(tx, false); }));
        QTRY_COMPARE(machine.count(JobState::Done), 3);
    }

    void subscriptionsOfOneQueueShareItsSlots()
    {
        const Nsqd nsqd;
        Machine machine(clusterOf({&nsqd}));
        machine.policy.concurrency = 2;
        for (const char *topic : {"second", "third"})
            machine.settings.subscriptions << Subscription{.name = topic, .topic = topic, .queue = "work"};
        for (const char *topic : {"work", "second", "third"})
            publish(clusterOf({&nsqd}), topic, numbered(4));
        machine.holdJobs();
        machine.start(true);
        QTRY_COMPARE(machine.count(JobState::Running), 2);
        QTest::qWait(1500); // The turn moves on meanwhile.
        QCOMPARE(machine.jobs().size(), 2);
        machine.releaseJobs();
        QTRY_VERIFY_WITH_TIMEOUT(machine.hasStopped(), 15'000);
        QCOMPARE(machine.count(JobState::Done), 12);
    }

    void touchesAtTheServersPaceAndAdoptsWhatOutlastsIt()
    {
        const Nsqd nsqd({"--msg-timeout=600ms", "--max-msg-timeout=2s"});
        publish(clusterOf({&nsqd}), "work", numbered(1));
        Machine machine(clusterOf({&nsqd}));
        machine.holdJobs();
        machine.start();
        QTRY_COMPARE(machine.starts(), 1);
        QTest::qWait(1200);
        QCOMPARE(channel(nsqd).inFlight, 1);
        publish(clusterOf({&nsqd}), "work", numbered(1, 1));

        QTRY_COMPARE(channel(nsqd).inFlight, 0);
        QCOMPARE(channel(nsqd).timeouts, 0);
        QCOMPARE(channel(nsqd).depth, 1); // The adopted job still fills the only slot.
        machine.releaseJobs();
        QTRY_COMPARE(machine.count(JobState::Done), 2);
        QCOMPARE(machine.starts(), 2);
    }

    void aFailingMessageStaysAsAFailedJobWithItsBytes()
    {
        const Nsqd nsqd;
        const QByteArrayList bodies{"{ \"price\": 1.10 }", "plain\ttext", QByteArray("\xff\0\x01", 3),
                                    R"({"text":"x"})"};
        publish(clusterOf({&nsqd}), "work", bodies);
        Machine machine(clusterOf({&nsqd}));
        machine.policy.attempts = 2;
        machine.policy.backoff = 700ms;
        machine.work = [](Run &) { return Outcome::retry("No."); };
        machine.start();
        QTRY_COMPARE(machine.count(JobState::Retrying), 4);
        QTRY_COMPARE(channel(nsqd).unfinished(), 0);
        QTRY_COMPARE(machine.count(JobState::Failed), 4);

        QCOMPARE(machine.jobs()[1].payload, R"({"text":"plain\ttext"})");
        QCOMPARE(machine.jobs()[2].payload, R"({"base64":"/wAB"})");
        QByteArrayList kept;
        for (const FailedMessage &message : must(machine.store().read(
                 [&](Database &db) { return failedMessages(db, machine.settings.subscriptions.first(), 10); })))
            kept.prepend(message.body);
        QCOMPARE(kept, QByteArrayList{R"({"price":1.10})"} + bodies.sliced(1));
    }

    void aKeyMakesRepeatsOneJob()
    {
        const Nsqd nsqd;
        Machine machine(clusterOf({&nsqd}));
        machine.settings.subscriptions.first().key = "n";
        machine.start();
        publish(clusterOf({&nsqd}), "work", numbered(3) + numbered(3) + QByteArrayList{"{}", "{}"});
        QTRY_COMPARE(channel(nsqd).messages - channel(nsqd).unfinished(), 8);
        QCOMPARE(machine.jobs().size(), 5);
    }

    void storedFinishesOnceTheJobIsCommitted()
    {
        const Nsqd nsqd;
        publish(clusterOf({&nsqd}), "work", numbered(6000));
        Machine machine(clusterOf({&nsqd}));
        machine.settings.subscriptions.first().ack = Ack::Stored;
        machine.holdJobs();
        machine.start();
        QTRY_COMPARE(machine.count(JobState::Waiting), 5999);
        QTRY_COMPARE(channel(nsqd).unfinished(), 0);
        QCOMPARE(machine.jobs().last().payload, numbered(1, 5999).first());
    }

    void aRedeliveryFindsItsJob()
    {
        Machine machine({});
        const Subscription subscription = machine.settings.subscriptions.first();
        QVERIFY(rc::check([&] {
            static qint64 time = 0;
            time += 1000;
            QMap<int, JobId> jobs;
            for (int commit = 0; commit < 3; ++commit) {
                const auto numbers = *rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 120));
                std::vector<Arrival> arrivals;
                arrivals.reserve(numbers.size());
                for (const int n : numbers) // Neighbours share a time, as messages of two nodes may.
                    arrivals.push_back(
                        Arrival::from({{.id = {char('a' + n % 2)}}, time + n / 2, 1, "{}"}, subscription));
                const auto found = must(machine.store().write(
                    [&](Transaction &tx) { return receive(tx, subscription, machine.policy, arrivals); }));
                for (size_t i = 0; i < numbers.size(); ++i)
                    RC_ASSERT(*jobs.insert(numbers[i], jobs.value(numbers[i], found[i])) == found[i]);
            }
            const QList<JobId> ids = jobs.values();
            RC_ASSERT(QSet(ids.begin(), ids.end()).size() == ids.size());
        }));
    }

    void aMessageThatNsqdDeliversAgainStartsNoSecondJob()
    {
        Nsqd nsqd;
        publish(clusterOf({&nsqd}), "work", numbered(1));
        Machine machine(clusterOf({&nsqd}));
        machine.policy.concurrency = 2;
        machine.holdJobs();
        machine.start();
        QTRY_COMPARE(machine.starts(), 1);
        nsqd.stop();
        nsqd.start();
        QTRY_COMPARE(channel(nsqd).inFlight, 1);
        machine.releaseJobs();
        QTRY_COMPARE(channel(nsqd).unfinished(), 0);
        QCOMPARE(machine.starts(), 1);
        QVERIFY_CONTAINS(machine.troubles(), "Subscription work: nsqd " + nsqd.tcp());
    }

    void aStoppingEngineHandsItsMessagesToAnother()
    {
        const Nsqd nsqd;
        publish(clusterOf({&nsqd}), "work", numbered(2));
        Machine leaving(clusterOf({&nsqd}));
        leaving.policy.concurrency = 2;
        leaving.holdJobs();
        leaving.start();
        QTRY_COMPARE(leaving.starts(), 2);
        leaving.stop();
        QCOMPARE(channel(nsqd).depth, 2);
        QCOMPARE(leaving.count(JobState::Cancelled), 2);
    }

    void newSettingsLeaveARunningJobHere()
    {
        const Nsqd nsqd;
        publish(clusterOf({&nsqd}), "work", numbered(1));
        Machine machine(clusterOf({&nsqd}));
        machine.holdJobs();
        machine.start();
        QTRY_COMPARE(machine.starts(), 1);
        machine.reload();
        QTRY_COMPARE(channel(nsqd).unfinished(), 0);
        machine.releaseJobs();
        publish(clusterOf({&nsqd}), "work", numbered(1));
        QTRY_COMPARE(machine.count(JobState::Done), 2);
        QCOMPARE(machine.starts(), 2);
    }

    void aPausedQueueAsksForNothing()
    {
        const Nsqd nsqd;
        publish(clusterOf({&nsqd}), "work", numbered(2));
        Machine machine(clusterOf({&nsqd}));
        must(machine.store().write([](Transaction &tx) { setPaused(tx, {PauseKind::Queue, "work"}, true); }));
        machine.start(true);
        QTRY_VERIFY(machine.hasStopped());
        QCOMPARE(channel(nsqd).depth, 2);
        QCOMPARE(channel(nsqd).requeues, 0);
    }

    void untilIdleOutlastsJobsThatAreLongerThanTheQuietPeriod()
    {
        const Lookupd lookupd;
        const Nsqd nsqd({lookupd.option()});
        const ClusterSettings cluster = clusterBehind(lookupd, 1);
        publish(cluster, "work", numbered(3));
        QTRY_COMPARE(listNodes(cluster, {}).holding("work").size(), 1);
        Machine machine(cluster);
        machine.work = [&](Run &) {
            QThread::msleep(machine.starts() == 1 ? 1300 : 0);
            return Outcome::done();
        };
        machine.start(true);
        QTRY_VERIFY(machine.hasStopped());
        QCOMPARE(machine.count(JobState::Done), 3);
        QCOMPARE(channel(nsqd).unfinished(), 0);
    }
};

QUAYSIDE_TEST(SubscriptionTest)

} // namespace quayside::test

#include "subscription_test.moc"
