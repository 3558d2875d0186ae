#pragma once

#include "core/jobs/store/transaction.h"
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

/// The name of the subscription whose message made the job, if one did.
inline QString subscriptionOfJob(Database &db, JobId job)
{
    return db.value<QString>("SELECT subscription FROM nsq_receipts WHERE job = ?", job).value_or(QString());
}

} // namespace quayside::nsq
