#include "tests/core/nsq/nsq_rig.h"

#include "core/engine/threaded_handler.h"
#include "core/jobs/counts.h"
#include "core/nsq/cluster/taking_snapshots.h"
#include "core/nsq/nsq_plan.h"
#include "core/nsq/nsq_schema.h"
#include "core/nsq/publishing.h"
#include "core/nsq/remote/remote_handler.h"

namespace quayside::test {

ClusterSettings clusterOf(std::initializer_list<const Nsqd *> nodes)
{
    ClusterSettings cluster;
    for (const Nsqd *nsqd : nodes)
        cluster.nsqd.emplaceBack(must(Node::parse(nsqd->tcp()))).http = nsqd->http();
    return cluster;
}

ClusterSettings clusterBehind(const Lookupd &lookupd, int nodes)
{
    const ClusterSettings cluster{.lookupd = {lookupd.http()}};
    if (!QTest::qWaitFor([&] { return listNodes(cluster, {}).nodes.size() == nodes; }))
        abortTest("The nodes did not register.");
    return cluster;
}

void createChannel(const ClusterSettings &cluster, const QString &topic, const QString &channel)
{
    must(applyChange(cluster, {}, {Verb::Create, topic, channel}, {}));
}

void publish(const ClusterSettings &cluster, const QString &topic, const QByteArrayList &bodies)
{
    must(publishBodies(cluster, {topic}, bodies));
}

QByteArrayList numbered(int count, int first)
{
    QByteArrayList bodies;
    for (int n = first; n < first + count; ++n)
        bodies << R"({"n":)" + QByteArray::number(n) + '}';
    return bodies;
}

Reading readingOf(const ClusterSettings &cluster, const QString &name)
{
    const QList<Reading> sums = takeSnapshot(cluster, {}, {}).sums();
    const auto found = std::ranges::find(sums, name, &Reading::name);
    return found != sums.end() ? *found : Reading{.nodes = 0};
}

Machine::Machine(const ClusterSettings &cluster, const QString &name)
    : settings{cluster, {{.name = "work", .topic = "work", .queue = "work"}}},
      m_store(must(Store::open(m_folder.filePath("quayside.db"), jobMigrations() + alertMigrations() + migrations())))
{
    settings.cluster.machine = name;
}

Machine::~Machine()
{
    stop();
}

Plan Machine::plan()
{
    Plan plan;
    plan.policies.add(policy);
    plan.handlers["work"] = makeThreadedHandler(policy.concurrency, [this](Run &run) {
        ++m_starts;
        while (m_isHolding && !run.cancelToken().isCancelled())
            QThread::msleep(2);
        return run.cancelToken().isCancelled() ? Outcome::stopped() : work(run);
    });
    if (m_remote)
        plan.handlers["work"] = makeRemoteHandler(settings.cluster, *m_remote);
    addToPlan(plan, settings, Alerts({}, plan.policies));
    return plan;
}

void Machine::start(bool untilIdle)
{
    m_hasStopped = false;
    const auto onTrouble = [this](const QString &trouble) {
        const std::lock_guard lock(m_mutex);
        m_troubles << trouble;
    };
    m_engine = must(Engine::start(
        *m_store, plan(),
        {.untilIdle = untilIdle, .grace = 0ms, .onTrouble = onTrouble, .onStopped = [this] { m_hasStopped = true; }}));
}

void Machine::reload()
{
    m_engine->apply(plan());
}

void Machine::makeOrigin(Duration resendAfter)
{
    settings.subscriptions.clear();
    m_remote = {"work", resendAfter};
    policy.concurrency = RemoteQueue::UsualConcurrency;
    policy.backoff = 10ms;
}

void Machine::push(const QByteArrayList &payloads)
{
    must(m_store->write([&](Transaction &tx) {
        for (const QByteArray &payload : payloads)
            pushJob(tx, policy.pushOptions(), {payload});
    }));
}

qint64 Machine::count(JobState state)
{
    return must(m_store->read(countJobs)).value("work")[state];
}

QList<Job> Machine::jobs()
{
    return must(m_store->read([](Database &db) {
        QList<Job> jobs;
        for (const JobId id : findJobs(db, {.queue = "work"}, NoLimit))
            jobs.prepend(*loadJob(db, id));
        return jobs;
    }));
}

QString Machine::troubles()
{
    const std::lock_guard lock(m_mutex);
    return m_troubles.join('\n');
}

} // namespace quayside::test
