#pragma once

#include "core/jobs/transaction.h"
#include "core/nsq/nsq_settings.h"

namespace quayside::nsq {

/// A job that came from a message, and has failed.
struct FailedMessage
{
    JobId job = 0;
    Instant failedAt;
    QString error;
    QByteArray body;
};

/// Newest first.
QList<FailedMessage> failedMessages(Database &db, const Subscription &subscription, int limit);
std::optional<FailedMessage> failedMessage(Database &db, JobId job);
/// Cancels those of the jobs that are still failed.
void notePublishedAgain(Transaction &tx, std::span<const JobId> jobs);

} // namespace quayside::nsq
