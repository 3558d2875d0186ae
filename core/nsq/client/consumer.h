#pragma once

#include "core/nsq/client/channel_link.h"

#include <map>

namespace quayside::nsq {

/// Takes a channel's messages from every node that it is given, never more at a time than its capacity.
///
///     consumer.setNodes(listing.holding(topic));
///     consumer.flush(4);
///     ... consumer.finish(delivery.lease); consumer.flush(4);
class Consumer : public QObject
{
public:
    struct Events
    {
        std::function<void(std::vector<Delivery>)> onDeliveries;
        /// Once for each outage. The consumer goes on trying.
        std::function<void(const QString &trouble)> onTrouble;
        /// A connection that was open has ended. May be empty.
        std::function<void()> onBroken;
    };

    Consumer(ClusterSettings settings, QString topic, QString channel, Events events);

    /// A node that is left out is let go once its messages are answered.
    void setNodes(const QList<Node> &nodes);
    /// Whether each node has been tried, and one that is open has had the time to send what it has.
    bool hasBeenQuietFor(Duration time) const;
    bool holds(const Lease &lease) const;
    bool hasRoom() const { return m_hasRoom; }

    // These take effect with the next flush().
    void finish(const Lease &lease);
    void handBack(const Lease &lease);
    /// While it is not offering, it asks for no more messages, whatever room it has.
    void setOffering(bool isOffering) { m_isOffering = isOffering; }
    /// Sends the answers, and asks for messages until `capacity` are held.
    void flush(int capacity);

    /// Returns the messages that are still held to their channel.
    void close();
    bool isClosed() const;

private:
    struct Member
    {
        std::unique_ptr<ChannelLink> link;
        bool isWanted = true;
        QString trouble;
    };

    void join(const Node &node);
    void takeTurns();

    const ClusterSettings m_settings;
    const QString m_topic;
    const QString m_channel;
    const Events m_events;
    std::map<QString, Member> m_members;
    int m_capacity = 0;
    bool m_hasRoom = false;
    bool m_isOffering = true;
    QTimer m_turns;
    std::optional<Steady::time_point> m_lastNewsAt;
    std::optional<Steady::time_point> m_closesBy;
};

} // namespace quayside::nsq
