#pragma once

#include "core/nsq/client/connection.h"
#include "core/nsq/client/directory.h"

#include <deque>
#include <map>

namespace quayside::nsq {

/// Publishes batches without waiting for the answers to earlier ones. A batch that a node leaves unanswered goes to
/// the next, so it may arrive twice; it fails once every node has been tried.
class Producer : public QObject
{
public:
    enum class Choice {
        FirstThatWorks, ///< Keeps the order of messages, as far as NSQ does.
        InTurn,         ///< A node that dies takes only its share along.
    };
    /// Gets the name of the node that accepted the batch.
    using Done = std::function<void(const Result<QString> &)>;

    Producer(ClusterSettings settings, Choice choice) : m_settings(std::move(settings)), m_choice(choice) {}

    /// Batches wait for the first call.
    void setListing(const Listing &listing);
    void publish(const Batch &batch, Done done);
    bool isIdle() const;

    /// Called with a node's name when a connection that had worked ends.
    std::function<void(const QString &)> onBroken;

private:
    struct Shipment
    {
        QByteArray command;
        Done done;
        QMap<QString, QString> errors; ///< By the node that was tried.
    };

    struct Outlet
    {
        std::unique_ptr<Connection> connection;
        std::deque<Shipment> unanswered;
        bool hasWorked = false;
        std::optional<Steady::time_point> failedAt;
    };

    std::optional<Node> nextNodeFor(const Shipment &shipment);
    void ship(Shipment shipment);
    void open(Outlet &outlet, const Node &node);
    void takeEnd(Outlet &outlet, const QString &name, const Error &error);

    const ClusterSettings m_settings;
    const Choice m_choice;
    std::optional<Listing> m_listing;
    std::vector<Shipment> m_early;
    std::map<QString, Outlet> m_outlets;
    qsizetype m_turn = 0;
};

/// Fails for a body that nsqd would refuse, which would also end the connection for all that follows it.
Result<> checkBodySize(const ClusterSettings &settings, qsizetype size);

} // namespace quayside::nsq
