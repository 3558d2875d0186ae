#include "core/jobs/counts.h"

#include <numeric>

namespace quayside {

qint64 StateCounts::total() const
{
    return std::reduce(m_jobs.begin(), m_jobs.end());
}

QMap<QString, StateCounts> countJobs(Database &db)
{
    QMap<QString, StateCounts> counts;
    for (Query rows = db.query("SELECT queue, state, jobs FROM counts WHERE jobs != 0 AND state != {deleted}");
         rows.next();)
        counts[rows.at<QString>(0)].add(rows.at<JobState>(1), rows.at<qint64>(2));
    return counts;
}

QStringList queuesWithWaitingJobs(Database &db)
{
    return db.column<QString>(
        "SELECT queue FROM counts INDEXED BY queues_with_work WHERE state = {waiting} AND jobs > 0");
}

std::optional<Instant> oldestDueTime(Database &db, const QString &queue)
{
    std::optional<Instant> oldest;
    for (const Priority priority : PriorityNames.values()) {
        const auto due = db.value<Instant>("SELECT coalesce(due_at, created_at) FROM jobs "
                                           "WHERE queue = ? AND state = {waiting} AND priority = ? ORDER BY id LIMIT 1",
                                           queue, priority);
        if (due && (!oldest || due < oldest))
            oldest = due;
    }
    return oldest;
}

} // namespace quayside
