#include "core/operations/nsq_actions.h"
#include "tests/app/nsq/outpost.h"

#include <QElapsedTimer>

namespace quayside::test {
namespace {

/// An origin and two workers, each a process of its own, which find two nsqd through a lookupd.
struct Fleet
{
    Fleet()
    {
        if (!QTest::qWaitFor([&] {
                const auto report = changeNsq(origin.workspace(), {nsq::Verb::Create, "work", "quayside"});
                return report && report->changedNodes == 2;
            }))
            abortTest("The nodes did not register.");
    }

    QString cluster() const { return u"[nsq]\nlookupd = ['%1']\n"_s.arg(lookupd.http()); }

    QString worker(const QString &name) const
    {
        return cluster() + u"machine = '%1'\n[queues.work]\ncommand = ['sleep', '0.3']\n"_s.arg(name)
               + "[subscriptions.work]\ntopic = 'work'\nqueue = 'work'\n";
    }

    void enlist(Outpost &machine)
    {
        machine.start({"run"});
        connections += 2;
        if (!QTest::qWaitFor([&] { return origin.reading("work/quayside").clients.size() == connections; }, 20'000))
            abortTest("The worker did not connect.");
    }

    void push(int jobs) const { origin.run({"push", "work"}, "{}\n"_ba.repeated(jobs)); }

    double secondsFor(int jobs)
    {
        const qint64 goal = origin.count(JobState::Done) + jobs;
        push(jobs);
        QElapsedTimer timer;
        timer.start();
        if (!QTest::qWaitFor([&] { return origin.count(JobState::Done) == goal; }, 30'000))
            abortTest("The jobs did not end.");
        return double(timer.elapsed()) / 1000;
    }

    Lookupd lookupd;
    Nsqd oneNode{{lookupd.option()}};
    Nsqd otherNode{{lookupd.option()}};
    Outpost origin{cluster() + "[queues.work]\nremote = 'work'\nresend_after = '2s'\nbackoff = '10ms'\n"};
    Outpost north{worker("north")};
    Outpost south{worker("south")};
    int connections = 0;
};

} // namespace

class MachinesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_NSQ(); }

    void twoWorkersTakeAboutHalfTheTimeOfOne()
    {
        Fleet fleet;
        fleet.origin.start({"run"});
        fleet.enlist(fleet.north);
        const double alone = fleet.secondsFor(8);
        fleet.enlist(fleet.south);
        const double together = fleet.secondsFor(8);
        qInfo("One worker: %.2f s. Two: %.2f s.", alone, together);
        QVERIFY(together < 0.75 * alone);
        const QString shown = fleet.origin.run({"jobs", "--queue", "work", "--json"}).output;
        QVERIFY_CONTAINS(shown, R"("machine":"north")");
        QVERIFY_CONTAINS(shown, R"("machine":"south")");
    }

    void everyJobEndsDoneWhenAWorkerAnNsqdAndTheLookupdAreKilled()
    {
        Fleet fleet;
        fleet.enlist(fleet.north);
        fleet.enlist(fleet.south);
        fleet.push(12);
        QProcess &origin = fleet.origin.start({"run", "--until-idle"});
        QTRY_VERIFY_WITH_TIMEOUT(fleet.origin.count(JobState::Done) >= 2, 20'000);
        fleet.north.kill();
        fleet.oneNode.kill();
        fleet.lookupd.kill();
        QVERIFY(fleet.origin.count(JobState::Done) < 12);

        QVERIFY(origin.waitForFinished(60'000));
        QCOMPARE(origin.exitCode(), 0);
        QCOMPARE(fleet.origin.count(JobState::Done), 12);
    }

    void theMessageOfADeadMachineGoesToAnother()
    {
        const Nsqd nsqd({"--msg-timeout=1s"});
        const QString settings = "[nsq]\n" + nsqd.settings()
                                 + "[subscriptions.work]\ntopic = 'work'\nqueue = 'work'\n[queues.work]\ncommand = %1";
        Outpost dying(settings.arg("['sleep', '60']"));
        Outpost heir(settings.arg("['true']"));
        dying.run({"publish", "work"}, "{}");
        dying.start({"run"});
        QTRY_COMPARE(dying.count(JobState::Running), 1);
        dying.kill();
        heir.start({"run"});
        QTRY_COMPARE_WITH_TIMEOUT(heir.count(JobState::Done), 1, 20'000);
    }
};

QUAYSIDE_TEST(MachinesTest)

} // namespace quayside::test

#include "machines_test.moc"
