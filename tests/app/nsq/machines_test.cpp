#include "tests/app/nsq/outpost.h"

#include <QElapsedTimer>

namespace quayside::test {
namespace {

/// An origin and two workers, each a process of its own, which find two nsqd through a lookupd.
struct Fleet
{
    Fleet()
    {
        waitUntil([&] {
            const auto report = changeNsq(origin.workspace(), {nsq::Verb::Create, "work", "quayside"});
            return report && report->changedNodes == 2;
        });
    }

    QString cluster() const { return u"[nsq]\nlookupd = ['%1']\n"_s.arg(lookupd.http()); }

    QString worker(const QString &name) const
    {
        return cluster() + u"machine = '%1'\n[queues.work]\ncommand = ['sleep', '0.3']\n"_s.arg(name)
               + "[subscriptions.work]\ntopic = 'work'\nqueue = 'work'\n";
    }

    void enlist(Outpost &machine)
    {
        machine.launch({"run"});
        connections += 2;
        waitUntil([&] { return origin.reading("work/quayside").clients.size() == connections; });
    }

    double secondsFor(int jobs)
    {
        const qint64 goal = origin.done() + jobs;
        origin.pushNumbers("work", jobs);
        QElapsedTimer timer;
        timer.start();
        waitUntil([&] { return origin.done() == goal; });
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

    void aRestoredOriginGetsNoOldAnswers()
    {
        Fleet fleet;
        fleet.enlist(fleet.north);
        fleet.origin.cli({"backup", "origin.tar.gz"});
        fleet.origin.pushNumbers("work", 2);
        QCOMPARE(fleet.origin.cli({"run", "--until-idle"}).code, 0);
        for (const QString command : {"restore origin.tar.gz", "resume --all", "push work", "run --until-idle"})
            QCOMPARE(fleet.origin.cli(("-w copy " + command).split(' '), "1\n2\n").code, 0);
        QCOMPARE(fleet.north.done(), 4);
    }

    void aRemoteQueueIsRenamedWhileItsJobsAreOut()
    {
        Fleet fleet;
        fleet.enlist(fleet.north);
        fleet.origin.launch({"run"});
        const JobId last = fleet.origin.pushNumbers("work", 6);
        fleet.origin.awaitState(last, JobState::Running);
        QCOMPARE(fleet.origin.cli({"rename", "queues", "work", "away"}).code, 0);
        waitUntil([&] { return fleet.origin.count("away", JobState::Done) == 6; });
        QCOMPARE(fleet.origin.job(last).attempts, 1);
        QCOMPARE(fleet.north.done(), 6);
    }

    void twoWorkersTakeAboutHalfTheTimeOfOne()
    {
        Fleet fleet;
        fleet.origin.launch({"run"});
        fleet.enlist(fleet.north);
        const double alone = fleet.secondsFor(8);
        fleet.enlist(fleet.south);
        const double together = fleet.secondsFor(8);
        qInfo("One worker: %.2f s. Two: %.2f s.", alone, together);
        QVERIFY(together < 0.75 * alone);
        const QString shown = fleet.origin.cli({"jobs", "--queue", "work", "--json"}).out;
        QVERIFY(shown.contains(R"("machine":"north")"));
        QVERIFY(shown.contains(R"("machine":"south")"));
    }

    void everyJobEndsDoneWhenAWorkerAnNsqdAndTheLookupdAreKilled()
    {
        Fleet fleet;
        fleet.enlist(fleet.north);
        fleet.enlist(fleet.south);
        fleet.origin.pushNumbers("work", 12);
        QProcess &origin = fleet.origin.launch({"run", "--until-idle"});
        QTRY_VERIFY_WITH_TIMEOUT(fleet.origin.done() >= 2, 20'000);
        fleet.north.kill();
        fleet.oneNode.kill();
        fleet.lookupd.kill();
        QVERIFY(fleet.origin.done() < 12);

        QVERIFY(origin.waitForFinished(60'000));
        QCOMPARE(origin.exitCode(), 0);
        QCOMPARE(fleet.origin.done(), 12);
    }

    void theMessageOfADeadMachineGoesToAnother()
    {
        const Nsqd nsqd({"--msg-timeout=1s"});
        const QString settings = "[nsq]\n" + nsqd.settings()
                                 + "[subscriptions.work]\ntopic = 'work'\nqueue = 'work'\n[queues.work]\ncommand = %1";
        Outpost dying(settings.arg("['sleep', '60']"));
        Outpost heir(settings.arg("['true']"));
        dying.cli({"publish", "work"}, "{}");
        dying.launch({"run"});
        QTRY_COMPARE(dying.count("work", JobState::Running), 1);
        dying.kill();
        heir.launch({"run"});
        QTRY_COMPARE_WITH_TIMEOUT(heir.done(), 1, 20'000);
    }
};

QUAYSIDE_TEST(MachinesTest)

} // namespace quayside::test

#include "machines_test.moc"
