#include "core/nsq/tail.h"

#include "core/nsq/client/consumer.h"
#include "core/nsq/cluster/taking_snapshots.h"

#include <QUuid>

namespace quayside::nsq {
namespace {

/// nsqd does not say when a topic's last lasting channel goes, and until that is noticed its messages are lost.
constexpr auto ReviewInterval = 200ms;
constexpr int TailCapacity = 500;

Result<> checkReachable(const Snapshot &snapshot)
{
    QStringList errors = Listing{.lookupds = snapshot.lookupds}.errors();
    for (const NodeStatus &status : snapshot.nodes) {
        if (!status.version.isEmpty())
            return {};
        errors << Tr::tr("nsqd %1: %2").arg(status.node.name(), status.error);
    }
    errors.prepend(Tr::tr("No nsqd can be asked whether the topic is safe to watch."));
    return fail(errors.join(u' '), ErrorKind::Unreachable);
}

QString noticeFor(const QString &topic, const QList<Node> &nodes)
{
    if (nodes.isEmpty()) {
        return Tr::tr("Waiting for %1 to have a channel. Until then, watching it would take its messages for good.")
            .arg(topic);
    }
    return Tr::tr("Watching %1 on %n node(s).", nullptr, int(nodes.size())).arg(topic);
}

} // namespace

Result<> tail(const ClusterSettings &settings, const QString &topic, const TailEvents &events,
              const CancelToken &cancel)
{
    TRY(checkName(topic));
    const Snapshot first = takeSnapshot(settings, {}, cancel, topic);
    if (cancel.isCancelled())
        return {};
    TRY(checkReachable(first));

    bool isWanted = true;
    std::optional<Consumer> consumer;
    const auto show = [&](std::vector<Delivery> deliveries) {
        QList<SeenMessage> messages;
        for (Delivery &delivery : deliveries) {
            const std::chrono::nanoseconds time(delivery.publishedAt);
            messages << SeenMessage{Instant(std::chrono::floor<Duration>(time)), std::move(delivery.body)};
            consumer->finish(delivery.lease);
        }
        isWanted = isWanted && events.onMessages(messages);
        consumer->flush(TailCapacity);
    };
    QString notice;
    Steady::time_point brokenAt;
    const auto follow = [&](const Snapshot &snapshot) {
        if (snapshot.takenAt < brokenAt)
            return;
        const QList<Node> nodes = snapshot.nodesThatKeepCopies();
        consumer->setNodes(nodes);
        if (const QString next = noticeFor(topic, nodes); std::exchange(notice, next) != next)
            events.onNotice(notice);
    };
    // The topic may have been deleted, and subscribing again unasked would bring it back without its channels.
    const auto onBroken = [&] {
        brokenAt = Steady::now();
        consumer->setNodes({});
    };
    const QString channel =
        u"%1%2#ephemeral"_s.arg(TailChannelPrefix, QUuid::createUuid().toString(QUuid::Id128).first(8));
    consumer.emplace(settings, topic, channel, Consumer::Events{show, events.onNotice, onBroken});
    consumer->flush(TailCapacity);
    follow(first);

    Background background;
    QTimer review;
    QObject::connect(&review, &QTimer::timeout, &review, [&] {
        if (!background.isBusy())
            background.run([&] { return takeSnapshot(settings, {}, background.cancelToken(), topic); }, follow);
    });
    review.start(ReviewInterval);
    runLoopUntil([&] { return !isWanted || cancel.isCancelled(); });
    review.stop();
    consumer->close();
    runLoopUntil([&] { return consumer->isClosed(); });
    return {};
}

} // namespace quayside::nsq
