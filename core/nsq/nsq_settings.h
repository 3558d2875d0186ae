#pragma once

#include "core/base/clock.h"
#include "core/base/names.h"
#include "core/base/secret.h"

#include <QSysInfo>
#include <QUrl>

namespace quayside::nsq {

/// Where an nsqd listens.
struct Node
{
    QString host;
    int tcpPort = 0;
    QUrl http;

    /// Reads "host:port". Its HTTP port is taken to be the next one, as it is by default.
    static Result<Node> parse(const QString &text);
    /// "host:port", which is how nodes are told apart.
    QString name() const;

    bool operator==(const Node &) const = default;
};

struct ClusterSettings
{
    QList<Node> nsqd;
    QList<QUrl> lookupd;
    QString machine = QSysInfo::machineHostName(); ///< What nsqd and other engines call this one.

    bool tls = false;
    QString caFile; ///< Trusted in place of the system's authorities.
    QString certificateFile;
    QString keyFile;
    Secret auth;
    bool deflate = false;
    Duration heartbeat = 30s;
    int largestMessage = 1 << 20;

    Duration sampleEvery = 15s;
    Duration alertAfter = 2min; ///< How long a fault must last.
    int alertDepth = 1000;      ///< A smaller backlog may grow without an alert.

    bool isSet() const { return !nsqd.isEmpty() || !lookupd.isEmpty(); }
};

/// When a message is finished: once its job is, or once its job is in the store.
enum class Ack { Done, Stored };

inline constexpr auto AckNames = namesFor<Ack>("done", "stored");

struct Subscription
{
    QString name;
    QString topic;
    QString channel = u"quayside"_s;
    QString queue;
    Ack ack = Ack::Done;
    QByteArray key; ///< A field of the body.
};

struct RemoteQueue
{
    /// One at a time would leave all machines but one idle.
    static constexpr int UsualConcurrency = 100;

    QString topic;
    Duration resendAfter = 15s; ///< How long a job may go without a sign of life.
};

struct Settings
{
    ClusterSettings cluster;
    QList<Subscription> subscriptions;
};

/// Fails unless nsqd takes it as the name of a topic or channel.
Result<> checkName(const QString &name);
bool isEphemeral(const QString &name);
/// "topic", or "topic/channel".
QString nameOf(const QString &topic, const QString &channel);

} // namespace quayside::nsq
