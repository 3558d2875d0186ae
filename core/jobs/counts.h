#pragma once

#include "core/jobs/store/transaction.h"

#include <QMap>

namespace quayside {

/// Jobs in each state that users see.
class StateCounts
{
public:
    qint64 operator[](JobState state) const { return m_jobs[std::to_underlying(state)]; }
    void add(JobState state, qint64 jobs) { m_jobs[std::to_underlying(visibleState(state))] += jobs; }
    qint64 total() const;

    bool operator==(const StateCounts &) const = default;

private:
    std::array<qint64, StateNames.spellings.size()> m_jobs{};
};

/// By queue. It reads stored counts, so its cost does not grow with the number of jobs.
QMap<QString, StateCounts> countJobs(Database &db);

/// Its cost does not grow with the number of other queues.
QStringList queuesWithWaitingJobs(Database &db);

/// Since when the queue's next jobs have been ready to run.
std::optional<Instant> oldestDueTime(Database &db, const QString &queue);

} // namespace quayside
