#pragma once

// The three messages of remote queues. Each is one JSON object.

#include "core/jobs/job.h"

namespace quayside::nsq {

/// Starts the name of every topic that answers go to.
inline const QString AnswerTopicPrefix = u"quayside.answers."_s;

/// A job on its way to whichever machine takes it.
struct Order
{
    QByteArray ticket; ///< The same each time that it is sent again.
    QString replyTo;
    QByteArray payload;

    QByteArray json() const;
    /// Nothing for any other compact JSON.
    static std::optional<Order> from(const QByteArray &json);
};

/// How a job ended.
struct Answer
{
    QByteArray ticket;
    QString machine;
    JobState state = JobState::Done;
    QByteArray result;
    QString error;

    QByteArray json() const;
    static std::optional<Answer> from(const QByteArray &json);
};

/// Says that a machine has these jobs and has not finished them.
struct SignOfLife
{
    static constexpr auto Interval = 1s;

    QString machine;
    QByteArrayList tickets;

    QByteArray json() const;
    static std::optional<SignOfLife> from(const QByteArray &json);
};

} // namespace quayside::nsq
