#include "core/operations/nsq/nsq_views.h"

#include "core/nsq/cluster/cluster_watch.h"
#include "core/nsq/cluster/taking_snapshots.h"

namespace quayside {
namespace {

bool isFrom(const nsq::Subscription &subscription, const QString &topic, const QString &channel)
{
    return subscription.topic == topic && (channel.isEmpty() || subscription.channel == channel);
}

} // namespace

Result<nsq::ClusterSettings> clusterOf(const Workspace &workspace)
{
    const auto settings = workspace.settings();
    if (settings->nsq.cluster.isSet())
        return settings->nsq.cluster;
    return fail(Tr::tr("The settings name no NSQ server. Add [nsq] with nsqd = [\"127.0.0.1:4150\"], or with "
                       "lookupd = [\"http://127.0.0.1:4161\"]."),
                ErrorKind::Usage);
}

Result<QString> queueOfTopic(const Workspace &workspace, const QString &topic, const QString &channel)
{
    const auto settings = workspace.settings();
    for (const nsq::Subscription &subscription : settings->nsq.subscriptions) {
        if (isFrom(subscription, topic, channel))
            return subscription.queue;
    }
    for (const auto &[queue, handler] : settings->handlers.asKeyValueRange()) {
        if (const auto *remote = std::get_if<nsq::RemoteQueue>(&handler); remote && remote->topic == topic)
            return queue;
    }
    return fail(Tr::tr("No queue of this workspace takes or sends these messages."));
}

Result<nsq::Snapshot> snapshotOfNsq(Workspace &workspace, const nsq::Snapshot &earlier, const CancelToken &cancel)
{
    const nsq::ClusterSettings cluster = TRY(clusterOf(workspace));
    nsq::Snapshot snapshot = nsq::takeSnapshot(cluster, TRY(nsq::rememberedNodes(workspace.store(), cluster)), cancel);
    nsq::addInactiveTopics(cluster, snapshot, cancel);
    TRY(cancel.check());
    snapshot.compareWith(earlier);
    return snapshot;
}

Result<QList<nsq::Sample>> nsqHistory(Workspace &workspace, const QString &topic, const QString &channel, Duration span)
{
    constexpr int Points = 300;
    const Instant since = workspace.store().clock().now() - span;
    return workspace.store().read(
        [&](Database &db) { return nsq::samplesOf(db, topic, channel, since, span / Points); });
}

Result<QList<nsq::FailedMessage>> listFailedMessages(Workspace &workspace, const QString &topic, const QString &channel,
                                                     int limit)
{
    const auto settings = workspace.settings();
    return workspace.store().read([&](Database &db) {
        QList<nsq::FailedMessage> messages;
        for (const nsq::Subscription &subscription : settings->nsq.subscriptions) {
            if (isFrom(subscription, topic, channel))
                messages += nsq::failedMessages(db, subscription, limit);
        }
        std::ranges::sort(messages, std::greater(), &nsq::FailedMessage::job);
        return messages.mid(0, limit);
    });
}

Result<> tailTopic(Workspace &workspace, const QString &topic, const nsq::TailEvents &events, const CancelToken &cancel)
{
    return nsq::tail(TRY(clusterOf(workspace)), topic, events, cancel);
}

} // namespace quayside
