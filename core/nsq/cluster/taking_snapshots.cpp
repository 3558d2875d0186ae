#include "core/nsq/cluster/taking_snapshots.h"

#include "core/nsq/client/http_api.h"

#include <QJsonArray>

namespace quayside::nsq {
namespace {

Instant fromUnixSeconds(const QJsonValue &seconds)
{
    return Instant(std::chrono::seconds(seconds.toInteger()));
}

ClientReading readClient(const QJsonObject &json, const QString &node)
{
    ClientReading client{json[u"client_id"].toString(),
                         json[u"hostname"].toString(),
                         json[u"remote_address"].toString(),
                         json[u"user_agent"].toString(),
                         node,
                         json[u"ready_count"].toInteger(),
                         json[u"in_flight_count"].toInteger(),
                         json[u"finish_count"].toInteger(),
                         json[u"requeue_count"].toInteger(),
                         fromUnixSeconds(json[u"connect_ts"])};
    for (const QString &trait : {u"TLS"_s, u"deflate"_s, u"snappy"_s}) {
        if (json[trait.toLower()].toBool())
            client.traits << trait;
    }
    if (json[u"authed"].toBool())
        client.traits << Tr::tr("authenticated as %1").arg(json[u"auth_identity"].toString());
    if (const int percent = json[u"sample_rate"].toInt(); percent > 0)
        client.traits << Tr::tr("samples %1%").arg(percent);
    return client;
}

Reading readQueue(const QJsonObject &json, const QString &topic, const QString &node)
{
    Reading reading{.topic = topic,
                    .channel = json[u"channel_name"].toString(),
                    .node = node,
                    .depth = json[u"depth"].toInteger(),
                    .onDisk = json[u"backend_depth"].toInteger(),
                    .inFlight = json[u"in_flight_count"].toInteger(),
                    .deferred = json[u"deferred_count"].toInteger(),
                    .messages = json[u"message_count"].toInteger(),
                    .requeues = json[u"requeue_count"].toInteger(),
                    .timeouts = json[u"timeout_count"].toInteger(),
                    .pausedNodes = json[u"paused"].toBool() ? 1 : 0};
    for (const QJsonValue client : json[u"clients"].toArray())
        reading.clients << readClient(client.toObject(), node);
    for (const QJsonValue point : json[u"e2e_processing_latency"][u"percentiles"].toArray()) {
        const std::chrono::duration<double, std::nano> time(point[u"value"].toDouble());
        reading.latency.insert(point[u"quantile"].toDouble(), std::chrono::round<Duration>(time));
    }
    return reading;
}

void readNode(const QJsonObject &json, NodeStatus &status, QList<Reading> &readings)
{
    status.version = json[u"version"].toString();
    status.startedAt = fromUnixSeconds(json[u"start_time"]);
    status.heapBytes = json[u"memory"][u"heap_in_use_bytes"].toInteger();
    if (const QString health = json[u"health"].toString(); health != u"OK")
        status.error = Tr::tr("It is not healthy: %1.").arg(health);
    for (const QJsonValue topic : json[u"topics"].toArray()) {
        const QString name = topic[u"topic_name"].toString();
        readings << readQueue(topic.toObject(), name, status.node.name());
        for (const QJsonValue channel : topic[u"channels"].toArray())
            readings << readQueue(channel.toObject(), name, status.node.name());
    }
}

void readNodes(const ClusterSettings &settings, const QString &topic, const CancelToken &cancel, Snapshot &snapshot)
{
    // One topic is asked for often, and measuring its memory halts an nsqd for a moment.
    const QString withMemory = topic.isEmpty() ? u"true"_s : u"false"_s;
    QList<Call> calls;
    for (const NodeStatus &status : std::as_const(snapshot.nodes)) {
        calls << Call{status.node.http,
                      u"/stats"_s,
                      {{u"format"_s, u"json"_s}, {u"topic"_s, topic}, {u"include_mem"_s, withMemory}}};
    }
    snapshot.takenAt = Steady::now();
    auto status = snapshot.nodes.begin();
    for (const Result<QJsonObject> &answer : callAll(settings, calls, cancel)) {
        if (answer) {
            readNode(*answer, *status, snapshot.readings);
        } else if (status->isDirect) {
            status->error = Tr::tr("%1: %2 If its HTTP port is another, set nsqd_http under [nsq].")
                                .arg(status->node.http.toDisplayString(), answer.error().message);
        } else {
            status->error = answer.error().message;
        }
        ++status;
    }
}

} // namespace

Snapshot takeSnapshot(const ClusterSettings &settings, const QList<Node> &remembered, const CancelToken &cancel,
                      const QString &topic)
{
    const Listing listing = listNodes(settings, cancel, remembered);
    Snapshot snapshot{.lookupds = listing.lookupds};
    for (const ListedNode &listed : listing.nodes)
        snapshot.nodes << NodeStatus{listed.node, listed.isDirect};
    readNodes(settings, topic, cancel, snapshot);
    return snapshot;
}

Snapshot takeSnapshotOfNodes(const ClusterSettings &settings, const QList<Node> &nodes, const QString &topic,
                             const CancelToken &cancel)
{
    Snapshot snapshot;
    for (const Node &node : nodes)
        snapshot.nodes << NodeStatus{node};
    readNodes(settings, topic, cancel, snapshot);
    return snapshot;
}

void addInactiveTopics(const ClusterSettings &settings, Snapshot &snapshot, const CancelToken &cancel)
{
    QList<Call> calls;
    for (const LookupdStatus &lookupd : std::as_const(snapshot.lookupds)) {
        if (lookupd.error.isEmpty())
            calls << Call{lookupd.url, u"/topics"_s};
    }
    for (const Result<QJsonObject> &answer : callAll(settings, calls, cancel)) {
        for (const QJsonValue topic : answer.value_or(QJsonObject()).value(u"topics").toArray()) {
            if (!std::ranges::contains(snapshot.readings, topic.toString(), &Reading::topic))
                snapshot.readings << Reading{.topic = topic.toString(), .nodes = 0};
        }
    }
}

std::optional<Line> lineOf(const ClusterSettings &settings, const QList<Node> &nodes, const QString &topic,
                           const CancelToken &cancel)
{
    const Snapshot snapshot = takeSnapshotOfNodes(settings, nodes, topic, cancel);
    if (std::ranges::all_of(snapshot.nodes, &QString::isEmpty, &NodeStatus::version))
        return std::nullopt;
    const auto isEngine = [](const ClientReading &client) {
        return client.userAgent.startsWith(u"quayside", Qt::CaseInsensitive);
    };
    qint64 inTopic = 0;
    qint64 inChannels = 0;
    std::optional<qint64> forMachines;
    for (const Reading &sum : snapshot.sums()) {
        const qint64 waiting = sum.depth + sum.deferred;
        (sum.channel.isEmpty() ? inTopic : inChannels) += waiting;
        if (!sum.isTail() && std::ranges::any_of(sum.clients, isEngine))
            forMachines = std::min(waiting, forMachines.value_or(waiting));
    }
    return Line{inTopic + forMachines.value_or(inChannels), forMachines.has_value()};
}

} // namespace quayside::nsq
