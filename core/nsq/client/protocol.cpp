#include "core/nsq/client/protocol.h"

#include <QtEndian>

namespace quayside::nsq {
namespace {

constexpr qsizetype WordSize = 4;

void appendWord(QByteArray &bytes, qsizetype value)
{
    const auto word = qToBigEndian(quint32(value));
    bytes.append(reinterpret_cast<const char *>(&word), WordSize);
}

Failure notNsq()
{
    return fail(Tr::tr("It does not speak NSQ's protocol. Is this nsqd's TCP port?"), ErrorKind::Unreachable);
}

} // namespace

void FrameReader::add(const QByteArray &bytes)
{
    m_bytes.remove(0, std::exchange(m_start, 0));
    m_bytes += bytes;
}

Result<std::optional<Frame>> FrameReader::next()
{
    const QByteArrayView unread = QByteArrayView(m_bytes).sliced(m_start);
    if (unread.size() < 2 * WordSize)
        return std::nullopt;
    const qsizetype size = qFromBigEndian<quint32>(unread.data());
    const auto type = qFromBigEndian<quint32>(unread.data() + WordSize);
    if (size < WordSize || type > quint32(FrameType::Message))
        return notNsq();
    if (size > LargestFrame)
        return fail(Tr::tr("It sent a message of more than %1 MiB.").arg(LargestFrame >> 20), ErrorKind::Unreachable);
    if (unread.size() < WordSize + size)
        return std::nullopt;
    m_start += WordSize + size;
    return Frame{FrameType(type), unread.sliced(2 * WordSize, size - WordSize)};
}

QByteArray FrameReader::takeRest()
{
    return std::exchange(m_bytes, {}).sliced(std::exchange(m_start, 0));
}

Result<Message> Message::parse(QByteArrayView frameData)
{
    constexpr qsizetype AttemptsAt = 8;
    constexpr qsizetype IdAt = 10;
    constexpr qsizetype BodyAt = 26;
    if (frameData.size() < BodyAt)
        return notNsq();
    Message message{.publishedAt = qFromBigEndian<qint64>(frameData.data()),
                    .attempts = qFromBigEndian<quint16>(frameData.data() + AttemptsAt),
                    .body = frameData.sliced(BodyAt).toByteArray()};
    std::copy_n(frameData.data() + IdAt, message.id.size(), message.id.begin());
    return message;
}

QByteArray commandWithBody(const QByteArray &line, QByteArrayView body)
{
    QByteArray command = line + '\n';
    appendWord(command, body.size());
    return command.append(body);
}

void Batch::add(QByteArrayView body)
{
    appendWord(m_bodies, body.size());
    m_bodies.append(body);
    m_largestBody = std::max(m_largestBody, body.size());
    ++m_count;
}

bool Batch::isFullFor(qsizetype size) const
{
    // Far below nsqd's usual 5 MiB, and still large enough that its answers cost nothing.
    constexpr qsizetype UsualSize = 128 << 10;
    return m_count > 0 && (m_delay > 0ms || m_bodies.size() + size > UsualSize);
}

QByteArray Batch::command() const
{
    if (m_delay > 0ms)
        return "DPUB " + m_topic + ' ' + QByteArray::number(qint64(m_delay.count())) + '\n' + m_bodies;
    if (m_count == 1)
        return "PUB " + m_topic + '\n' + m_bodies;
    QByteArray command = "MPUB " + m_topic + '\n';
    appendWord(command, WordSize + m_bodies.size());
    appendWord(command, m_count);
    return command + m_bodies;
}

} // namespace quayside::nsq
