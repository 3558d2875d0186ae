#pragma once

// A job's way from waiting, through running, to its outcome.

#include "core/jobs/store/transaction.h"

namespace quayside {

using OwnerId = qint64;

/// The right to write a running job's outcome. Every such write checks it, so a job that was taken back from an owner
/// cannot also be finished by it.
struct Claim
{
    OwnerId owner = 0;
    qint64 token = 0;

    bool operator==(const Claim &) const = default;
};

struct ClaimedJob
{
    JobId id = 0;
    Claim claim;
    int attempt = 0;  ///< Counts this one.
    int forgiven = 0; ///< Attempts before an operator's last retry.
    QByteArray lane;
    QByteArray payload;

    /// The attempts that count against the queue's limit.
    int tries() const { return attempt - forgiven; }
};

/// Takes up to `limit` waiting jobs, by priority and then in order, and counts an attempt for each.
std::vector<ClaimedJob> claimJobs(Transaction &tx, const QString &queue, qint64 limit, Claim claim);

struct Ending
{
    JobState state = JobState::Done;
    bool usesAttempt = true;
    std::optional<Instant> dueAt;
    QString error;
    QByteArray result;
};

/// The state that the job got, which is Cancelled if an operator asked for that; nothing if the claim is stale.
std::optional<JobState> endJob(Transaction &tx, const ClaimedJob &job, Ending ending);
/// The quick way to mark jobs done that have consecutive ids, one claim, no lane and no result.
void finishJobRange(Transaction &tx, JobId first, JobId last, Claim claim);

/// What happens to a running job if its owner dies. The numbers are stored.
enum class Recovery {
    Retry,  ///< The attempt is used, since the job itself may be what killed the process.
    Resume, ///< The attempt made progress, and is refunded.
    Hold,   ///< It may have done something that must not be repeated.
};

/// Whether the claim still stands.
bool saveCheckpoint(Transaction &tx, const ClaimedJob &job, Recovery recovery);
void saveProgress(Transaction &tx, const ClaimedJob &job, double fraction);
void appendLog(Transaction &tx, JobId job, const QByteArray &text);

/// Makes scheduled and retrying jobs whose time has come wait. It takes a piece at a time, and returns when to
/// call again.
std::optional<Instant> promoteDueJobs(Transaction &tx);

/// For when the clock may have been set back. A job whose last attempt now lies in the future waits as long as it was
/// meant to, counted from now, and not until the clock has caught up.
void rewindWaits(Transaction &tx);

/// The owner's running jobs that an operator wants stopped.
QList<JobId> jobsToStop(Database &db, OwnerId owner);

} // namespace quayside
