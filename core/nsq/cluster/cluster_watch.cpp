#include "core/nsq/cluster/cluster_watch.h"

#include "core/nsq/cluster/history.h"
#include "core/nsq/remote/envelopes.h"

#include <QSet>

namespace quayside::nsq {
namespace {

constexpr auto NodeMemory = 24h;

struct ClusterWatch
{
    Transaction &tx;
    const Alerts &alerts;
    const ClusterSettings &settings;

    void watchServers(const Snapshot &snapshot) const
    {
        QStringList gone = tx.db.column<QString>("SELECT name FROM nsq_servers");
        for (const NodeStatus &status : snapshot.nodes) {
            const auto http = status.isDirect ? std::nullopt : std::optional(status.node.http.toString());
            watchServer(u"nsqd"_s, status.node.name(), http, status.error);
            gone.removeOne(status.node.name());
        }
        for (const LookupdStatus &status : snapshot.lookupds) {
            watchServer(u"nsqlookupd"_s, status.name(), std::nullopt, status.error);
            gone.removeOne(status.name());
        }
        for (const QString &name : std::as_const(gone)) {
            tx.db.run("DELETE FROM nsq_servers WHERE name = ?", name);
            alerts.clear(tx, {AlertKind::NsqDown, name}, Tr::tr("%1 is no longer part of the NSQ cluster").arg(name));
        }
    }

    void watchServer(const QString &kind, const QString &name, const std::optional<QString> &http,
                     const QString &error) const
    {
        const auto downSince = tx.db.value<Instant>(
            "INSERT INTO nsq_servers VALUES (?1, ?2, ?3) ON CONFLICT (name) DO UPDATE SET http = ?3, "
            "down_since = iif(?2 IS NULL, NULL, coalesce(down_since, ?2)) RETURNING down_since",
            name, error.isEmpty() ? std::nullopt : std::optional(tx.now), http);
        const AlertKey key{AlertKind::NsqDown, name};
        if (!downSince)
            alerts.clear(tx, key, Tr::tr("%1 %2 is up again").arg(kind, name));
        else if (tx.now - *downSince >= settings.alertAfter)
            alerts.raise(tx, {key, Tr::tr("%1 %2 is down").arg(kind, name), error});
        if (downSince && tx.now - *downSince >= NodeMemory)
            forgetNode(tx, name);
    }

    /// The samples from the last one that is old enough. None if no engine was watching then.
    QList<Sample> recentSamples(const Reading &reading) const
    {
        const Instant start = tx.now - settings.alertAfter;
        QList<Sample> samples = samplesOf(tx.db, reading.topic, reading.channel, start - 3 * settings.sampleEvery, 0ms);
        const auto newer = std::ranges::upper_bound(samples, start, {}, &Sample::at);
        return newer == samples.begin() ? QList<Sample>() : QList(newer - 1, samples.end());
    }

    void watchBacklog(const Reading &reading, const QList<Sample> &samples) const
    {
        const auto first = qint64(samples.first().depth);
        const bool hasOnlyGrown = std::ranges::min(samples, {}, &Sample::depth).depth >= double(first);
        if (reading.depth >= settings.alertDepth && reading.depth > first && hasOnlyGrown) {
            alerts.raise(tx, {{AlertKind::NsqBacklog, reading.name()},
                              Tr::tr("The backlog of %1 is growing").arg(reading.name()),
                              Tr::tr("It went from %1 to %2 messages in %3.")
                                  .arg(first)
                                  .arg(reading.depth)
                                  .arg(formatDuration(settings.alertAfter))});
        } else if (reading.depth < settings.alertDepth / 2) {
            clearBacklog(reading.name());
        }
    }

    void watchConsumers(const Reading &reading, const QList<Sample> &samples) const
    {
        if (!reading.clients.isEmpty()) {
            alerts.clear(tx, {AlertKind::NsqUnread, reading.name()},
                         Tr::tr("%1 has a consumer again").arg(reading.name()));
        } else if (std::ranges::max(samples, {}, &Sample::clients).clients == 0) {
            alerts.raise(tx, {{AlertKind::NsqUnread, reading.name()},
                              Tr::tr("%1 has no consumer").arg(reading.name()),
                              Tr::tr("None has been connected for %1. Messages waiting: %2.")
                                  .arg(formatDuration(settings.alertAfter))
                                  .arg(reading.depth)});
        }
    }

    void clearBacklog(const QString &name) const
    {
        alerts.clear(tx, {AlertKind::NsqBacklog, name}, Tr::tr("The backlog of %1 is small again").arg(name));
    }

    void clearDeleted(const QList<Reading> &sums) const
    {
        QSet<QString> present;
        for (const Reading &reading : sums)
            present << reading.name();
        for (const QString &name : sampledNames(tx.db)) {
            if (!present.contains(name)) {
                clearBacklog(name);
                alerts.clear(tx, {AlertKind::NsqUnread, name}, Tr::tr("%1 has been deleted").arg(name));
            }
        }
    }
};

} // namespace

void watchCluster(Transaction &tx, const Alerts &alerts, const ClusterSettings &settings, const Snapshot &snapshot)
{
    const ClusterWatch watch{tx, alerts, settings};
    const QList<Reading> sums = snapshot.sums();
    watch.watchServers(snapshot);
    recordSamples(tx, sums);
    for (const Reading &reading : sums) {
        const QList<Sample> samples = watch.recentSamples(reading);
        // An engine reads its answers only once it has sent a job.
        if (samples.isEmpty() || reading.topic.startsWith(AnswerTopicPrefix))
            continue;
        watch.watchBacklog(reading, samples);
        if (!reading.channel.isEmpty())
            watch.watchConsumers(reading, samples);
    }
    // What is missing may be on a node that is down.
    if (std::ranges::all_of(snapshot.nodes, &QString::isEmpty, &NodeStatus::error))
        watch.clearDeleted(sums);
}

Result<QList<Node>> rememberedNodes(Store &store, const ClusterSettings &settings)
{
    return store.read([&](Database &db) {
        QList<Node> nodes;
        for (Query rows = db.query("SELECT name, http FROM nsq_servers WHERE http NOT NULL");
             !settings.lookupd.isEmpty() && rows.next();) {
            if (const Result<Node> node = Node::parse(rows.at<QString>(0)))
                nodes << Node{node->host, node->tcpPort, QUrl(rows.at<QString>(1))};
        }
        return nodes;
    });
}

void forgetNode(Transaction &tx, const QString &name)
{
    tx.db.run("UPDATE nsq_servers SET http = NULL WHERE name = ?", name);
}

} // namespace quayside::nsq
