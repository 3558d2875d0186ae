#include "core/nsq/client/channel_link.h"

#include "core/engine/queue_policy.h"

#include <QRandomGenerator>

namespace quayside::nsq {
namespace {

/// Longer than nsqd takes to flush a lone message.
constexpr auto TurnLength = 40ms;
constexpr Duration FirstReconnectDelay = 250ms;
constexpr int MostDoublings = 6;
constexpr auto StableAfter = 5s;

} // namespace

ChannelLink::ChannelLink(ClusterSettings settings, Node node, const QString &topic, const QString &channel,
                         Events events)
    : m_settings(std::move(settings)), m_node(std::move(node)),
      m_subscribe("SUB " + topic.toLatin1() + ' ' + channel.toLatin1() + '\n'), m_events(std::move(events))
{
    m_reconnect.setSingleShot(true);
    connect(&m_reconnect, &QTimer::timeout, this, &ChannelLink::open);
    connect(&m_touch, &QTimer::timeout, this, [this] { answerAllHeld("TOUCH ", "\n"); });
    open();
}

void ChannelLink::open()
{
    static std::atomic<quint64> lastSerial = 0;
    m_serial = ++lastSerial;
    m_stage = Stage::Connecting;
    m_connection = std::make_unique<Connection>(
        m_settings, m_node,
        Connection::Events{[this] { m_connection->send(m_subscribe); }, [this] { takeAcceptance(); },
                           [this](std::vector<Message> messages) { takeMessages(std::move(messages)); },
                           [this](const Error &error) { takeEnd(error); }});
}

Duration ChannelLink::touchInterval() const
{
    const ServerLimits &limits = m_connection->limits();
    return std::min(limits.messageTimeout, limits.longestTimeout) / 3;
}

Demand ChannelLink::demand() const
{
    return {int(m_held.size()), isOpen() ? m_connection->limits().readyCount : 0, m_isDry, m_lastTurn};
}

void ChannelLink::takeAcceptance()
{
    if (m_stage == Stage::Connecting) {
        m_stage = Stage::Open;
        m_isNew = m_isDry = false;
        m_openedAt = Steady::now();
        m_touch.start(touchInterval());
        m_events.onOpened();
    } else if (m_stage == Stage::Draining) {
        // No message follows CLOSE_WAIT. nsqd refuses a second CLS and hangs up, which shows that it has read the rest.
        m_stage = Stage::Closing;
        answerAllHeld("REQ ", " 0\n");
        m_connection->send("CLS\n");
    }
}

void ChannelLink::takeMessages(std::vector<Message> messages)
{
    m_isDry = false;
    m_lastTurn = Steady::now();
    m_offeredSince.reset();
    const Steady::time_point answerBy = m_lastTurn + m_connection->limits().longestTimeout - touchInterval();
    std::vector<Delivery> deliveries;
    deliveries.reserve(messages.size());
    for (Message &message : messages) {
        m_held.insert(message.id);
        deliveries.push_back(
            {{m_serial, message.id, answerBy}, message.publishedAt, message.attempts, std::move(message.body)});
    }
    if (isOpen())
        m_events.onDeliveries(std::move(deliveries));
}

void ChannelLink::takeEnd(const Error &error)
{
    const Stage stage = std::exchange(m_stage, Stage::Down);
    m_touch.stop();
    m_held.clear();
    m_answers.clear();
    m_ready = 0;
    m_isNew = false;
    m_offeredSince.reset();
    m_connection.reset();
    if (stage > Stage::Open)
        return;

    const bool wasStable = stage == Stage::Open && Steady::now() - m_openedAt >= StableAfter;
    m_failures = wasStable ? 1 : std::min(m_failures + 1, MostDoublings);
    m_reconnect.start(QueuePolicy{.backoff = FirstReconnectDelay}.retryDelay(
        m_failures, QRandomGenerator::global()->generateDouble()));
    m_events.onLost(error, stage == Stage::Open);
}

void ChannelLink::answer(QByteArrayView verb, const MessageId &id, QByteArrayView rest)
{
    m_answers.append(verb).append(id.data(), qsizetype(id.size())).append(rest);
}

void ChannelLink::answerAllHeld(QByteArrayView verb, QByteArrayView rest)
{
    for (const MessageId &id : m_held)
        answer(verb, id, rest);
    if (!m_answers.isEmpty())
        m_connection->send(std::exchange(m_answers, {}));
}

void ChannelLink::finish(const Lease &lease)
{
    if (release(lease))
        answer("FIN ", lease.id);
}

void ChannelLink::handBack(const Lease &lease)
{
    if (release(lease))
        answer("REQ ", lease.id, " 0\n");
}

void ChannelLink::flush(int ready)
{
    if (!isOpen())
        return;
    if (std::exchange(m_ready, ready) != ready)
        m_answers.prepend("RDY " + QByteArray::number(ready) + '\n');
    if (!m_answers.isEmpty())
        m_connection->send(std::exchange(m_answers, {}));
    if (std::cmp_less_equal(ready, m_held.size()))
        m_offeredSince.reset();
    else if (!m_offeredSince)
        m_offeredSince = Steady::now();
}

void ChannelLink::noteSilence(Steady::time_point now)
{
    if (m_offeredSince && now - *m_offeredSince >= TurnLength) {
        m_isDry = true;
        m_lastTurn = now;
        m_offeredSince.reset();
    }
}

void ChannelLink::close()
{
    m_reconnect.stop();
    if (isOpen()) {
        flush(0);
        m_stage = Stage::Draining;
        m_connection->send("CLS\n");
    } else if (m_stage == Stage::Connecting) {
        m_connection.reset();
        m_stage = Stage::Down;
    }
}

} // namespace quayside::nsq
