#pragma once

#include "core/engine/engine.h"
#include "core/jobs/search/queries.h"
#include "core/nsq/cluster/administration.h"
#include "core/nsq/cluster/snapshot.h"
#include "tests/rig/nsq_servers.h"

namespace quayside::test {

using namespace nsq;

ClusterSettings clusterOf(std::initializer_list<const Nsqd *> nodes);
/// Once it lists that many nodes.
ClusterSettings clusterBehind(const Lookupd &lookupd, int nodes);

void createChannel(const ClusterSettings &cluster, const QString &topic, const QString &channel);
void publish(const ClusterSettings &cluster, const QString &topic, const QByteArrayList &bodies);
/// {"n":first} and so on.
QByteArrayList numbered(int count, int first = 0);
/// The sum for "topic" or "topic/channel". It has no nodes if there is none.
Reading readingOf(const ClusterSettings &cluster, const QString &name);

/// An engine with one queue, "work", which is fed from the topic "work" unless a test says otherwise.
class Machine
{
public:
    explicit Machine(const ClusterSettings &cluster, const QString &name = "machine");
    ~Machine();

    void start(bool untilIdle = false);
    void stop() { m_engine.reset(); }
    bool hasStopped() const { return m_hasStopped; }
    void reload();
    /// Makes it send the queue's jobs to the topic.
    void makeOrigin(Duration resendAfter);
    void push(const QByteArrayList &payloads);

    /// Jobs wait in their handler until this is called.
    void holdJobs() { m_isHolding = true; }
    void releaseJobs() { m_isHolding = false; }
    int starts() const { return m_starts; }
    qint64 count(JobState state);
    /// Oldest first.
    QList<Job> jobs();
    QString troubles();
    Store &store() { return *m_store; }

    Settings settings;
    QueuePolicy policy{.name = "work"};
    std::function<Outcome(Run &)> work = [](Run &) { return Outcome::done(); };

private:
    Plan plan();

    QTemporaryDir m_folder;
    std::unique_ptr<Store> m_store;
    std::optional<RemoteQueue> m_remote;
    std::atomic<bool> m_isHolding = false;
    std::atomic<bool> m_hasStopped = false;
    std::atomic<int> m_starts = 0;
    std::mutex m_mutex;
    QStringList m_troubles;
    std::unique_ptr<Engine> m_engine;
};

} // namespace quayside::test
