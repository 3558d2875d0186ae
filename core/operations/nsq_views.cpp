#include "core/operations/nsq_views.h"

#include "core/nsq/cluster/cluster_watch.h"
#include "core/nsq/cluster/survey.h"

namespace quayside {

Result<nsq::ClusterSettings> clusterOf(const Workspace &workspace)
{
    const auto settings = workspace.settings();
    if (settings->nsq.cluster.isSet())
        return settings->nsq.cluster;
    return fail(Tr::tr("The settings name no NSQ server. Add [nsq] with nsqd = [\"127.0.0.1:4150\"], or with "
                       "lookupd = [\"http://127.0.0.1:4161\"]."),
                ErrorKind::Usage);
}

Result<nsq::Snapshot> surveyNsq(Workspace &workspace, const nsq::Snapshot &earlier, const CancelToken &cancel)
{
    const nsq::ClusterSettings cluster = TRY(clusterOf(workspace));
    nsq::Snapshot snapshot = nsq::survey(cluster, TRY(nsq::rememberedNodes(workspace.store(), cluster)), cancel);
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
            if (subscription.topic == topic && (channel.isEmpty() || subscription.channel == channel))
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
