#include "core/jobs/queries.h"

namespace quayside {
namespace {

/// The part of a filter that no index serves, as SQL. Its parameters come first in the statement.
class RowTest
{
public:
    RowTest(const JobFilter &filter, Toward direction)
        : m_since(filter.since), m_order(direction == Toward::Older ? "DESC" : "ASC")
    {
        for (QString word : filter.search.simplified().split(u' ', Qt::SkipEmptyParts)) {
            word.replace(u'\\', u"\\\\"_s).replace(u'%', u"\\%"_s).replace(u'_', u"\\_"_s);
            m_patterns << u'%' + word + u'%';
            const std::string like = " LIKE ?" + std::to_string(m_patterns.size()) + " ESCAPE '\\'";
            m_sql.append("(payload").append(like).append(" OR error").append(like).append(") AND ");
        }
        if (m_since)
            m_sql += "created_at >= ? AND ";
    }

    template <typename... Arguments>
    void collect(Database &db, QList<JobId> &ids, const std::string &rest, const Arguments &...arguments) const
    {
        Query rows = db.query("SELECT id FROM jobs WHERE " + m_sql + rest + " AND id BETWEEN ? AND ? ORDER BY id "
                              + m_order + " LIMIT ?");
        int index = 0;
        for (const QString &pattern : m_patterns)
            rows.bind(++index, pattern);
        if (m_since)
            rows.bind(++index, *m_since);
        (rows.bind(++index, arguments), ...);
        while (rows.next())
            ids << rows.at<JobId>(0);
    }

private:
    std::optional<Instant> m_since;
    std::string m_order;
    QStringList m_patterns;
    std::string m_sql;
};

} // namespace

QList<JobId> findJobs(Database &db, const JobFilter &filter, qint64 limit, IdRange range)
{
    const RowTest test(filter, range.direction);
    QList<JobId> ids;
    if (filter.queue.isEmpty() && filter.states.isEmpty()) {
        test.collect(db, ids, "state != {deleted}", range.oldest, range.newest, limit);
        return ids;
    }

    // The index has a range in id order for each queue, state and priority. The first of all are among their first.
    for (Query groups = db.query("SELECT queue, state FROM counts WHERE jobs > 0 AND state != {deleted}");
         groups.next();) {
        const auto queue = groups.at<QString>(0);
        const auto state = groups.at<JobState>(1);
        if ((!filter.queue.isEmpty() && queue != filter.queue)
            || (!filter.states.isEmpty() && !filter.states.contains(visibleState(state))))
            continue;
        for (const Priority priority : PriorityNames.values())
            test.collect(db, ids, "queue = ? AND state = ? AND priority = ?", queue, state, priority, range.oldest,
                         range.newest, limit);
    }
    std::ranges::sort(ids, [&](JobId a, JobId b) { return range.direction == Toward::Older ? a > b : a < b; });
    ids.resize(std::min<qint64>(ids.size(), limit));
    return ids;
}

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
