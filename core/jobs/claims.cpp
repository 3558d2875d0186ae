#include "core/jobs/claims.h"

#include "core/jobs/id_runs.h"
#include "core/jobs/lanes.h"
#include "core/jobs/pieces.h"

namespace quayside {
namespace {

/// Nothing if the claim is stale. The queue may have been renamed since the job was claimed.
std::optional<QString> queueOfClaim(Database &db, const ClaimedJob &job)
{
    return db.value<QString>("SELECT queue FROM jobs WHERE id = ? AND state = {running} AND owner = ? AND token = ?",
                             job.id, job.claim.owner, job.claim.token);
}

} // namespace

std::vector<ClaimedJob> claimJobs(Transaction &tx, const QString &queue, qint64 limit, Claim claim)
{
    constexpr qsizetype LargestClaim = qsizetype(256) << 20;
    std::vector<ClaimedJob> jobs;
    qsizetype bytes = 0;
    Duration waited{};
    for (Query rows =
             tx.db.query("SELECT id, attempts + 1, forgiven, lane, payload, coalesce(due_at, created_at) FROM jobs "
                         "WHERE queue = ? AND state = {waiting} ORDER BY priority DESC, id LIMIT ?",
                         queue, limit);
         bytes < LargestClaim && rows.next();) {
        ClaimedJob &job = jobs.emplace_back(ClaimedJob{.claim = claim});
        rows.into(job.id, job.attempt, job.forgiven, job.lane, job.payload);
        bytes += job.payload.size();
        waited += std::max(0ms, tx.now - rows.at<Instant>(5));
    }

    const auto markRunning = [&](JobId first, JobId last) {
        tx.db.run("UPDATE OR FAIL jobs SET state = {running}, attempts = attempts + 1, started_at = ?, owner = ?, "
                  "token = ? WHERE id BETWEEN ? AND ?",
                  tx.now, claim.owner, claim.token, first, last);
    };
    forEachIdRun(jobs, markRunning, &ClaimedJob::id);
    tx.countWait(queue, waited);
    tx.countMove(queue, JobState::Waiting, JobState::Running, qint64(jobs.size()));
    return jobs;
}

std::optional<JobState> endJob(Transaction &tx, const ClaimedJob &job, Ending ending)
{
    const std::optional<QString> queue = queueOfClaim(tx.db, job);
    if (!queue)
        return std::nullopt;

    const auto stopAction = tx.db.value<qint64>("SELECT action FROM stop_requests WHERE job = ?", job.id);
    const bool isCancelled = stopAction && ending.state != JobState::Done && ending.state != JobState::Held;
    if (stopAction)
        tx.db.run("DELETE FROM stop_requests WHERE job = ?", job.id);
    if (isCancelled)
        ending = {.state = JobState::Cancelled, .error = Tr::tr("It was cancelled while it ran.")};

    if (ending.state != JobState::Done && ending.usesAttempt) {
        tx.db.run("INSERT INTO attempts SELECT id, attempts, started_at, ?, ? FROM jobs WHERE id = ?", tx.now,
                  ending.error, job.id);
    }
    tx.db.run("UPDATE OR FAIL jobs SET state = ?, attempts = attempts - ?, due_at = coalesce(?, due_at), "
              "finished_at = ?, token = ?, error = nullif(?, ''), result = nullif(?, '') WHERE id = ?",
              ending.state, !ending.usesAttempt, ending.dueAt,
              isUnfinished(ending.state) ? std::nullopt : std::optional(tx.now),
              isCancelled ? -*stopAction : job.claim.token, ending.error, ending.result, job.id);
    tx.countMove(*queue, JobState::Running, ending.state);
    if (!job.lane.isEmpty())
        settleLane(tx, *queue, job.lane);
    return ending.state;
}

void finishJobRange(Transaction &tx, JobId first, JobId last, Claim claim)
{
    const auto queue =
        tx.db.value<QString>("SELECT queue FROM jobs WHERE id BETWEEN ? AND ? AND state = {running}", first, last);
    const qint64 finished = tx.db.run("UPDATE OR FAIL jobs SET state = {done}, finished_at = ?, error = NULL "
                                      "WHERE id BETWEEN ? AND ? AND state = {running} AND owner = ? AND token = ?",
                                      tx.now, first, last, claim.owner, claim.token);
    if (finished > 0)
        tx.countMove(*queue, JobState::Running, JobState::Done, finished);
}

bool saveCheckpoint(Transaction &tx, const ClaimedJob &job, Recovery recovery)
{
    if (!queueOfClaim(tx.db, job))
        return false;
    tx.db.run("INSERT INTO progress (job, token, recovery) VALUES (?1, ?2, ?3) "
              "ON CONFLICT (job) DO UPDATE SET fraction = iif(token = ?2, fraction, NULL), token = ?2, recovery = ?3",
              job.id, job.claim.token, recovery);
    return true;
}

void saveProgress(Transaction &tx, const ClaimedJob &job, double fraction)
{
    tx.db.run("INSERT INTO progress (job, token, fraction) VALUES (?1, ?2, ?3) "
              "ON CONFLICT (job) DO UPDATE SET recovery = iif(token = ?2, recovery, NULL), token = ?2, fraction = ?3",
              job.id, job.claim.token, fraction);
}

void appendLog(Transaction &tx, JobId job, const QByteArray &text)
{
    tx.db.run("INSERT INTO logs (job, text) VALUES (?, ?)", job, Blob{text});
}

std::optional<Instant> promoteDueJobs(Transaction &tx)
{
    const auto due = tx.db.column<JobId>("SELECT id FROM jobs WHERE state BETWEEN {scheduled} AND {retrying} "
                                         "AND due_at <= ? ORDER BY due_at LIMIT 5000",
                                         tx.now);
    if (const std::span piece = firstPiece(tx.db, due); !piece.empty()) {
        tx.countEach(piece, -1);
        tx.db.run("UPDATE OR FAIL jobs SET state = {waiting} WHERE id IN (SELECT value FROM json_each(?))", piece);
        tx.countEach(piece, 1);
    }
    return tx.db.value<Instant>("SELECT min(due_at) FROM jobs WHERE state BETWEEN {scheduled} AND {retrying}");
}

void rewindWaits(Transaction &tx)
{
    // The clock may also have jumped ahead during the attempt.
    const std::string lastSeen =
        "max(started_at, coalesce((SELECT finished_at FROM attempts "
        "WHERE job = jobs.id AND number = jobs.attempts AND attempts.finished_at <= due_at), 0))";
    tx.db.run("UPDATE jobs SET due_at = ?1 + due_at - " + lastSeen
                  + ", started_at = min(started_at, ?1) "
                    "WHERE state BETWEEN {scheduled} AND {retrying} AND due_at > ?1 AND "
                  + lastSeen + " BETWEEN ?1 + 1 AND due_at",
              tx.now);
}

QList<JobId> jobsToStop(Database &db, OwnerId owner)
{
    return db.column<JobId>("SELECT id FROM stop_requests CROSS JOIN jobs ON id = job "
                            "WHERE state = {running} AND owner = ?",
                            owner);
}

} // namespace quayside
