#include "core/nsq/cluster/cluster_watch.h"
#include "core/nsq/cluster/history.h"
#include "core/nsq/cluster/taking_snapshots.h"
#include "tests/core/nsq/nsq_rig.h"

namespace quayside::test {
namespace {

/// Feeds snapshots to the watch at times of the test's choosing.
struct Watcher
{
    void sample(const Snapshot &snapshot, int times = 1)
    {
        must(machine.store().write([&](Transaction &tx) {
            for (int i = 0; i < times; ++i) {
                Transaction then(tx.db, now += cluster.sampleEvery);
                watchCluster(then, Alerts({}, {}), cluster, snapshot);
            }
        }));
    }

    QStringList openAlerts()
    {
        QStringList titles;
        for (const AlertRecord &record :
             must(machine.store().read([](Database &db) { return alertRecords(db, 99); }))) {
            if (!record.clearedAt)
                titles << record.alert.title;
        }
        return titles;
    }

    ClusterSettings cluster;
    Machine machine{cluster};
    Instant now{std::chrono::days(20'000)};
};

Snapshot oneChannel(qint64 depth, int clients)
{
    return {
        .readings = {{.topic = "work", .channel = "test", .depth = depth, .clients = QList<ClientReading>(clients)}}};
}

} // namespace

class ClusterTest : public QObject
{
    Q_OBJECT

private slots:
    void administersEveryNodeAndReportsThoseThatFail()
    {
        REQUIRE_NSQ();
        const Lookupd lookupd;
        const Nsqd first({lookupd.option()});
        Nsqd second({lookupd.option()});
        const ClusterSettings cluster = clusterBehind(lookupd, 2);
        const auto apply = [&](const Change &change) {
            return applyChange(cluster, clusterOf({&second}).nsqd, change, {});
        };

        QCOMPARE(must(apply({Verb::Create, "work", "test"})).changedNodes, 2);
        publish(clusterOf({&first}), "work", numbered(2));
        publish(clusterOf({&second}), "work", numbered(3));
        QTRY_COMPARE(readingOf(cluster, "work/test").depth, 5);
        must(apply({Verb::Pause, "work", "test"}));
        must(apply({Verb::Unpause, "work", "test", first.tcp()}));
        QCOMPARE(readingOf(cluster, "work/test").pausedNodes, 1);
        must(apply({Verb::Empty, "work", "test", second.tcp()}));
        QCOMPARE(readingOf(cluster, "work/test").depth, 2);
        QVERIFY_CONTAINS(errorOf(apply({Verb::Empty, "typo"})), "No nsqd has typo");

        must(apply({Verb::Delete, "work", {}, second.tcp()}));
        QCOMPARE(listNodes(cluster, {}).holding("work"), clusterOf({&first}).nsqd);

        second.kill();
        const ChangeReport report = must(apply({Verb::Delete, "work"}));
        QCOMPARE(report.changedNodes, 1);
        QCOMPARE(report.failures.size(), 1);
        QVERIFY_CONTAINS(report.failures.first(), second.tcp());
        QCOMPARE(readingOf(cluster, "work").nodes, 0);
    }

    void worksOutRatesAndTimeToDrainExceptAcrossARestart()
    {
        const Node node = must(Node::parse("a"));
        const Snapshot before{.nodes = {{node}}, .readings = {{"work", "test", node.name(), 1000}}};
        Snapshot after{before.takenAt + 10s, before.nodes, {}, before.readings};
        after.readings[0].depth = 800;
        after.readings[0].messages = 100;
        Snapshot restarted = after;
        restarted.nodes[0].startedAt += 1s;

        after.compareWith(before);
        QCOMPARE(after.sums()[0].rates->arriving, 10);
        QCOMPARE(after.sums()[0].rates->leaving, 30);
        QCOMPARE(after.sums()[0].timeToDrain(), 40s);
        restarted.compareWith(before);
        QVERIFY(!restarted.sums()[0].rates);
    }

    void alertsForABacklogThatKeepsGrowing()
    {
        Watcher watcher;
        watcher.sample(oneChannel(5000, 1), 20);
        QCOMPARE(watcher.openAlerts(), QStringList());
        for (int depth = 5100; depth < 6000; depth += 100)
            watcher.sample(oneChannel(depth, 1));
        QCOMPARE(watcher.openAlerts(), QStringList{"The backlog of work/test is growing"});
        watcher.sample(oneChannel(10, 1));
        QCOMPARE(watcher.openAlerts(), QStringList());
    }

    void alertsForAChannelThatStaysWithoutAConsumer()
    {
        Watcher watcher;
        watcher.sample(oneChannel(0, 1), 10);
        watcher.sample(oneChannel(0, 0), 3);
        QCOMPARE(watcher.openAlerts(), QStringList());
        watcher.sample(oneChannel(0, 0), 7);
        QCOMPARE(watcher.openAlerts(), QStringList{"work/test has no consumer"});
        watcher.sample({});
        QCOMPARE(watcher.openAlerts(), QStringList());
    }

    void anEngineAlertsForANodeThatItsLookupdHasForgotten()
    {
        REQUIRE_NSQ();
        const Lookupd lookupd;
        Nsqd nsqd({lookupd.option()});
        Watcher watcher{clusterBehind(lookupd, 1)};
        ClusterSettings &cluster = watcher.machine.settings.cluster;
        cluster.sampleEvery = cluster.alertAfter = 100ms;
        watcher.machine.start();
        const auto remembered = [&] { return must(rememberedNodes(watcher.machine.store(), cluster)); };
        QTRY_COMPARE(remembered(), clusterOf({&nsqd}).nsqd);
        nsqd.kill();
        QTRY_COMPARE(watcher.openAlerts(), QStringList{"nsqd " + nsqd.tcp() + " is down"});
        must(watcher.machine.store().write([&](Transaction &tx) { forgetNode(tx, nsqd.tcp()); }));
        QTRY_COMPARE(watcher.openAlerts(), QStringList());
    }

    void historyIsThinnedAndThenDropped()
    {
        Watcher watcher;
        const auto kept = [&] {
            return must(
                watcher.machine.store().read([](Database &db) { return samplesOf(db, "work", "test", {}, 0ms); }));
        };
        watcher.sample(oneChannel(7, 1), 4 * 240);
        QCOMPARE(kept().size(), 3 * 240 + 13);
        QCOMPARE(kept().first().depth, 7);
        watcher.now += 7 * 24h;
        watcher.sample({});
        QVERIFY(kept().isEmpty());
    }
};

QUAYSIDE_TEST(ClusterTest)

} // namespace quayside::test

#include "cluster_test.moc"
