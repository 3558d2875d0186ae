#include "core/jobs/search/queries.h"

#include "core/jobs/id_runs.h"

namespace quayside {

std::optional<Job> loadJob(Database &db, JobId id, qsizetype payloadLimit)
{
    Query row = db.query("SELECT id, queue, state, priority, attempts, created_at, due_at, started_at, finished_at, "
                         "key, lane, error, result, substr(payload, 1, ?), fraction FROM jobs "
                         "LEFT JOIN progress ON job = id AND progress.token = jobs.token AND state = {running} "
                         "WHERE id = ? AND state != {deleted}",
                         payloadLimit, id);
    if (!row.next())
        return std::nullopt;
    Job job;
    row.into(job.id, job.queue, job.state, job.priority, job.attempts, job.createdAt, job.dueAt, job.startedAt,
             job.finishedAt, job.key, job.lane, job.error, job.result, job.payload, job.progress);
    return job;
}

void forEachJobRow(Database &db, std::span<const JobId> ids, const std::function<bool(const JobRow &)> &use)
{
    bool wantsMore = true;
    const auto readRun = [&](JobId minusNewest, JobId minusOldest) {
        for (Query rows = db.query("SELECT id, state, priority, attempts, created_at, due_at, started_at, finished_at, "
                                   "queue, key, lane, error, result, payload FROM jobs WHERE id BETWEEN ? AND ? "
                                   "ORDER BY id DESC",
                                   -minusOldest, -minusNewest);
             wantsMore && rows.next();) {
            JobRow job;
            rows.into(job.id, job.state, job.priority, job.attempts, job.createdAt, job.dueAt, job.startedAt,
                      job.finishedAt, job.queue, job.key, job.lane, job.error, job.result, job.payload);
            wantsMore = use(job);
        }
    };
    forEachIdRun(ids, readRun, std::negate());
}

QList<Attempt> attemptsOf(Database &db, const Job &job)
{
    QList<Attempt> attempts;
    for (Query rows = db.query("SELECT number, started_at, finished_at, error FROM attempts WHERE job = ? "
                               "ORDER BY rowid",
                               job.id);
         rows.next();) {
        Attempt &attempt = attempts.emplaceBack();
        rows.into(attempt.number, attempt.startedAt, attempt.finishedAt, attempt.error);
    }
    if (job.state == JobState::Running || job.state == JobState::Done)
        attempts << Attempt{job.attempts, job.startedAt, job.finishedAt};
    return attempts;
}

LogPart logOf(Database &db, JobId id, qint64 cursor)
{
    LogPart part{.cursor = cursor};
    for (Query rows = db.query("SELECT id, text FROM logs WHERE job = ? AND id > ? ORDER BY id", id, cursor);
         rows.next();) {
        part.cursor = rows.at<qint64>(0);
        part.text += rows.at<QByteArray>(1);
    }
    return part;
}

} // namespace quayside
