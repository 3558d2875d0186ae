#include "core/jobs/store/transaction.h"

namespace quayside {

void Transaction::countMove(const QString &queue, JobState from, JobState to, qint64 jobs)
{
    count(queue, from, -jobs);
    count(queue, to, jobs);
    if (to == JobState::Running)
        m_work[queue].started += jobs;
    else if (from == JobState::Running && (to == JobState::Done || to == JobState::Failed))
        (to == JobState::Done ? m_work[queue].done : m_work[queue].failed) += jobs;
}

void Transaction::countEach(std::span<const JobId> ids, int sign)
{
    for (Query rows = db.query("SELECT queue, state, count(*) FROM jobs "
                               "WHERE id IN (SELECT value FROM json_each(?)) GROUP BY +queue, +state",
                               ids);
         rows.next();)
        count(rows.at<QString>(0), rows.at<JobState>(1), sign * rows.at<qint64>(2));
}

void Transaction::saveCounts()
{
    for (const auto &[queue, work] : std::exchange(m_work, {}))
        recordWork(db, queue, work, now);
    for (const auto &[where, change] : std::exchange(m_changes, {})) {
        if (change != 0) {
            db.run("INSERT INTO counts VALUES (?1, ?2, ?3) ON CONFLICT (queue, state) DO UPDATE SET jobs = jobs + ?3",
                   where.first, where.second, change);
        }
    }
}

} // namespace quayside
