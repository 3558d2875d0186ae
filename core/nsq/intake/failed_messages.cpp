#include "core/nsq/intake/failed_messages.h"

#include "core/jobs/amendments.h"
#include "core/nsq/intake/receipts.h"

namespace quayside::nsq {

QList<FailedMessage> failedMessages(Database &db, const Subscription &subscription, int limit)
{
    QList<FailedMessage> messages;
    for (const JobId job :
         db.column<JobId>("SELECT id FROM jobs INDEXED BY jobs_by_state CROSS JOIN nsq_receipts ON job = id "
                          "WHERE queue = ? AND state = {failed} AND subscription = ? ORDER BY id DESC LIMIT ?",
                          subscription.queue, subscription.name, limit))
        messages << *failedMessage(db, job);
    return messages;
}

std::optional<FailedMessage> failedMessage(Database &db, JobId job)
{
    Query row = db.query("SELECT finished_at, error, payload, form FROM jobs JOIN nsq_receipts ON job = id "
                         "WHERE id = ? AND state = {failed}",
                         job);
    if (!row.next())
        return std::nullopt;
    return FailedMessage{job, row.at<Instant>(0), row.at<QString>(1),
                         unwrapBody({row.at<QByteArray>(2), row.at<BodyForm>(3)})};
}

void notePublishedAgain(Transaction &tx, std::span<const JobId> jobs)
{
    cancelThoseIn(tx, JobState::Failed, jobs, Tr::tr("Its message was published again."));
}

} // namespace quayside::nsq
