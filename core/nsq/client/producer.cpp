#include "core/nsq/client/producer.h"

namespace quayside::nsq {
namespace {

/// A node that failed is the last choice for this long.
constexpr auto Distrust = 15s;

} // namespace

Result<> checkBodySize(const ClusterSettings &settings, qsizetype size)
{
    if (size == 0)
        return fail(Tr::tr("NSQ takes no empty message."));
    if (size > settings.largestMessage) {
        return fail(
            Tr::tr("A message may have %1 bytes at most. If nsqd allows more, set max_message_size under [nsq].")
                .arg(settings.largestMessage));
    }
    return {};
}

void Producer::setListing(const Listing &listing)
{
    m_listing = listing;
    for (Shipment &shipment : std::exchange(m_early, {}))
        ship(std::move(shipment));
}

void Producer::publish(const Batch &batch, Done done)
{
    if (const Result<> fits = checkBodySize(m_settings, batch.largestBody()); !fits)
        done(Failure(fits.error()));
    else if (m_listing)
        ship({batch.command(), std::move(done)});
    else
        m_early.push_back({batch.command(), std::move(done)});
}

bool Producer::isIdle() const
{
    return m_early.empty()
           && std::ranges::all_of(m_outlets, [](const auto &entry) { return entry.second.unanswered.empty(); });
}

std::optional<Node> Producer::nextNodeFor(const Shipment &shipment)
{
    QList<Node> trusted;
    std::optional<Node> lastResort;
    for (const Node &node : m_listing->all()) {
        if (shipment.errors.contains(node.name()))
            continue;
        const std::optional<Steady::time_point> failedAt = m_outlets[node.name()].failedAt;
        if (!failedAt || Steady::now() - *failedAt >= Distrust)
            trusted << node;
        else
            lastResort = node;
    }
    if (trusted.isEmpty())
        return lastResort;
    return trusted[m_choice == Choice::InTurn ? m_turn++ % trusted.size() : 0];
}

void Producer::ship(Shipment shipment)
{
    const std::optional<Node> node = nextNodeFor(shipment);
    if (!node) {
        const QStringList errors = shipment.errors.values() + m_listing->errors();
        shipment.done(fail(errors.isEmpty() ? Tr::tr("No nsqlookupd knows of any nsqd.") : errors.join(u' '),
                           ErrorKind::Unreachable));
        return;
    }
    Outlet &outlet = m_outlets[node->name()];
    if (!outlet.connection)
        open(outlet, *node);
    else if (outlet.connection->isReady())
        outlet.connection->send(shipment.command);
    outlet.unanswered.push_back(std::move(shipment));
}

void Producer::open(Outlet &outlet, const Node &node)
{
    const auto onReady = [&outlet] {
        outlet.hasWorked = true;
        outlet.failedAt.reset();
        for (const Shipment &shipment : outlet.unanswered)
            outlet.connection->send(shipment.command);
    };
    const auto onAccepted = [&outlet, name = node.name()] {
        if (outlet.unanswered.empty())
            return;
        const Done done = std::move(outlet.unanswered.front().done);
        outlet.unanswered.pop_front();
        done(name);
    };
    const auto onEnded = [this, &outlet, name = node.name()](const Error &error) { takeEnd(outlet, name, error); };
    outlet.connection =
        std::make_unique<Connection>(m_settings, node, Connection::Events{onReady, onAccepted, {}, onEnded});
}

void Producer::takeEnd(Outlet &outlet, const QString &name, const Error &error)
{
    const bool hasWorked = std::exchange(outlet.hasWorked, false);
    std::deque<Shipment> unanswered = std::exchange(outlet.unanswered, {});
    outlet.connection.reset();

    if (error.kind == ErrorKind::Permanent && !unanswered.empty()) {
        // nsqd refused the oldest and hung up. The node is well, and those behind are not at fault.
        unanswered.front().done(Failure(error));
        unanswered.pop_front();
    } else {
        outlet.failedAt = Steady::now();
        for (Shipment &shipment : unanswered)
            shipment.errors.insert(name, error.message);
        if (hasWorked && onBroken)
            onBroken(name);
    }
    for (Shipment &shipment : unanswered)
        ship(std::move(shipment));
}

} // namespace quayside::nsq
