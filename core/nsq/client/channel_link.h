#pragma once

#include "core/nsq/client/connection.h"
#include "core/nsq/client/ready_shares.h"

#include <unordered_set>

namespace quayside::nsq {

/// The right to answer a message. It ends with the connection that brought the message.
struct Lease
{
    quint64 connection = 0;
    MessageId id{};
    Steady::time_point answerBy; ///< Soon after, nsqd delivers the message again however often it was touched.
};

struct Delivery
{
    Lease lease;
    qint64 publishedAt = 0;
    int attempts = 0;
    QByteArray body;
};

/// A subscription to a channel on one nsqd. It reconnects with backoff, and touches the messages that it holds.
class ChannelLink : public QObject
{
public:
    struct Events
    {
        std::function<void(std::vector<Delivery>)> onDeliveries;
        std::function<void()> onOpened;
        std::function<void(const Error &, bool wasOpen)> onLost;
    };

    ChannelLink(ClusterSettings settings, Node node, const QString &topic, const QString &channel, Events events);

    bool isOpen() const { return m_stage == Stage::Open; }
    /// It has been neither accepted nor refused yet.
    bool isNew() const { return m_isNew; }
    bool isDown() const { return m_stage == Stage::Down; }
    bool holds(const Lease &lease) const { return lease.connection == m_serial && m_held.contains(lease.id); }
    Demand demand() const;

    void finish(const Lease &lease);
    void handBack(const Lease &lease);
    /// Sends the count, and then the answers so far. In the other order nsqd would refill a slot that has moved.
    void flush(int ready);
    /// Ends the node's turn if it has left an offer unused for a while.
    void noteSilence(Steady::time_point now);
    /// Hands back what is held and hangs up, once nsqd has read every answer. isDown() then tells.
    void close();

private:
    enum class Stage { Down, Connecting, Open, Draining, Closing };

    struct IdHash
    {
        size_t operator()(const MessageId &id) const { return qHashBits(id.data(), id.size()); }
    };

    void open();
    void takeAcceptance();
    void takeMessages(std::vector<Message> messages);
    void takeEnd(const Error &error);
    void answer(QByteArrayView verb, const MessageId &id, QByteArrayView rest = "\n");
    bool release(const Lease &lease) { return lease.connection == m_serial && m_held.erase(lease.id) > 0; }
    void answerAllHeld(QByteArrayView verb, QByteArrayView rest);
    Duration touchInterval() const;

    const ClusterSettings m_settings;
    const Node m_node;
    const QByteArray m_subscribe;
    const Events m_events;

    std::unique_ptr<Connection> m_connection;
    Stage m_stage = Stage::Down;
    quint64 m_serial = 0;
    bool m_isNew = true;
    int m_failures = 0;
    Steady::time_point m_openedAt;
    QTimer m_reconnect;
    QTimer m_touch;

    std::unordered_set<MessageId, IdHash> m_held;
    QByteArray m_answers;
    int m_ready = 0;
    bool m_isDry = false;
    Steady::time_point m_lastTurn;
    std::optional<Steady::time_point> m_offeredSince;
};

} // namespace quayside::nsq
