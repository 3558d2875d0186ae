#pragma once

#include "core/jobs/history.h"
#include "core/jobs/job.h"
#include "core/jobs/store/sqlite.h"

#include <map>

namespace quayside {

/// One caller's share of a commit. Whoever adds, moves or removes jobs tells it, so that the counts stay true.
class Transaction
{
public:
    Transaction(Database &database, Instant time) : db(database), now(time) {}

    void count(const QString &queue, JobState state, qint64 jobs) { m_changes[{queue, state}] += jobs; }
    void countMove(const QString &queue, JobState from, JobState to, qint64 jobs = 1);
    /// Adds (`sign` 1) or subtracts (-1) these jobs as they stand; for use around a change to all of them.
    void countEach(std::span<const JobId> ids, int sign);
    /// `waited` is the sum for these jobs.
    void countWait(const QString &queue, Duration waited) { m_work[queue].waited += waited; }
    void saveCounts();

    /// The state of a job whose turn it is.
    JobState readyState(std::optional<Instant> dueAt) const
    {
        return dueAt > now ? JobState::Scheduled : JobState::Waiting;
    }

    Database &db;
    const Instant now;

private:
    std::map<std::pair<QString, JobState>, qint64> m_changes;
    std::map<QString, Work> m_work;
};

} // namespace quayside
