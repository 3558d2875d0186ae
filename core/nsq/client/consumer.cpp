#include "core/nsq/client/consumer.h"

namespace quayside::nsq {
namespace {

constexpr auto TurnInterval = 50ms;
constexpr auto ClosingPatience = 2s;

} // namespace

Consumer::Consumer(ClusterSettings settings, QString topic, QString channel, Events events)
    : m_settings(std::move(settings)), m_topic(std::move(topic)), m_channel(std::move(channel)),
      m_events(std::move(events))
{
    connect(&m_turns, &QTimer::timeout, this, &Consumer::takeTurns);
}

void Consumer::setNodes(const QList<Node> &nodes)
{
    if (m_closesBy)
        return;
    if (!m_lastNewsAt)
        m_lastNewsAt = Steady::now();
    for (auto &[name, member] : m_members)
        member.isWanted = false;
    for (const Node &node : nodes) {
        if (!m_members.contains(node.name()))
            join(node);
        m_members[node.name()].isWanted = true;
    }
    takeTurns();
}

void Consumer::join(const Node &node)
{
    Member &member = m_members[node.name()];
    const auto onDeliveries = [this](std::vector<Delivery> deliveries) {
        m_lastNewsAt = Steady::now();
        m_events.onDeliveries(std::move(deliveries));
    };
    const auto onOpened = [this, &member] {
        member.trouble.clear();
        m_lastNewsAt = Steady::now();
        flush(m_capacity);
    };
    const auto onLost = [this, &member](const Error &error, bool wasOpen) {
        flush(m_capacity);
        if (std::exchange(member.trouble, error.message).isEmpty())
            m_events.onTrouble(error.message);
        if (wasOpen && m_events.onBroken)
            QMetaObject::invokeMethod(this, m_events.onBroken, Qt::QueuedConnection);
    };
    member.link = std::make_unique<ChannelLink>(m_settings, node, m_topic, m_channel,
                                                ChannelLink::Events{onDeliveries, onOpened, onLost});
}

void Consumer::takeTurns()
{
    std::erase_if(m_members,
                  [](const auto &entry) { return !entry.second.isWanted && entry.second.link->demand().held == 0; });
    for (const auto &[name, member] : m_members)
        member.link->noteSilence(Steady::now());
    flush(m_capacity);

    // A lone node has every turn, so an idle consumer need not wake up.
    if (m_members.empty() || (m_members.size() == 1 && m_members.begin()->second.isWanted))
        m_turns.stop();
    else if (!m_turns.isActive())
        m_turns.start(TurnInterval);
}

bool Consumer::hasBeenQuietFor(Duration time) const
{
    return m_lastNewsAt && Steady::now() - *m_lastNewsAt >= time
           && std::ranges::none_of(m_members, [](const auto &entry) { return entry.second.link->isNew(); });
}

bool Consumer::holds(const Lease &lease) const
{
    return std::ranges::any_of(m_members, [&](const auto &entry) { return entry.second.link->holds(lease); });
}

void Consumer::finish(const Lease &lease)
{
    for (const auto &[name, member] : m_members)
        member.link->finish(lease);
}

void Consumer::handBack(const Lease &lease)
{
    for (const auto &[name, member] : m_members)
        member.link->handBack(lease);
}

void Consumer::flush(int capacity)
{
    std::vector<Demand> demands;
    int held = 0;
    for (const auto &[name, member] : m_members) {
        Demand &demand = demands.emplace_back(member.link->demand());
        demand.limit = member.isWanted ? demand.limit : 0;
        held += demand.held;
    }
    // Silence says nothing of NSQ while there was no room for a message.
    const bool hasRoom = capacity > held;
    if (std::exchange(m_hasRoom, hasRoom) != hasRoom && m_lastNewsAt)
        m_lastNewsAt = Steady::now();
    m_capacity = capacity;

    const std::vector<int> shares = shareReady(m_isOffering ? capacity : 0, demands, Steady::now());
    auto share = shares.begin();
    for (const auto &[name, member] : m_members)
        member.link->flush(*share++);
}

void Consumer::close()
{
    if (m_closesBy)
        return;
    m_closesBy = Steady::now() + ClosingPatience;
    m_turns.stop();
    for (const auto &[name, member] : m_members)
        member.link->close();
}

bool Consumer::isClosed() const
{
    return m_closesBy && (Steady::now() >= *m_closesBy || std::ranges::all_of(m_members, [](const auto &entry) {
                              return entry.second.link->isDown();
                          }));
}

} // namespace quayside::nsq
