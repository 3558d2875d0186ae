#pragma once

// The bytes of NSQ's TCP protocol, version 2.

#include "core/base/clock.h"

#include <array>
#include <optional>

namespace quayside::nsq {

enum class FrameType { Response, Error, Message };

struct Frame
{
    FrameType type = FrameType::Response;
    QByteArrayView data;
};

/// Cuts what a server sends into frames, however it was split on the way.
class FrameReader
{
public:
    static constexpr qsizetype LargestFrame = qsizetype(64) << 20;

    void add(const QByteArray &bytes);
    /// Nothing until a whole frame is here. Its data is valid until the next add().
    Result<std::optional<Frame>> next();
    /// What has arrived beyond the last frame. After an upgrade it belongs to the new encoding.
    QByteArray takeRest();

private:
    QByteArray m_bytes;
    qsizetype m_start = 0;
};

/// Unique only within one nsqd and one topic.
using MessageId = std::array<char, 16>;

struct Message
{
    MessageId id{};
    qint64 publishedAt = 0; ///< Unix nanoseconds.
    int attempts = 0;
    QByteArray body;

    static Result<Message> parse(QByteArrayView frameData);
};

/// A command line followed by a body with its length.
QByteArray commandWithBody(const QByteArray &line, QByteArrayView body);

/// Messages for one topic that nsqd accepts with one answer.
class Batch
{
public:
    explicit Batch(const QString &topic, Duration delay = 0ms) : m_topic(topic.toLatin1()), m_delay(delay) {}

    /// `body` must not be empty.
    void add(QByteArrayView body);
    int count() const { return m_count; }
    qsizetype largestBody() const { return m_largestBody; }
    /// Whether a body of this size should go in the next batch. NSQ has no command for several delayed messages.
    bool isFullFor(qsizetype size) const;
    /// PUB, DPUB or MPUB.
    QByteArray command() const;

private:
    QByteArray m_topic;
    Duration m_delay;
    QByteArray m_bodies; ///< Each after its length.
    int m_count = 0;
    qsizetype m_largestBody = 0;
};

} // namespace quayside::nsq
