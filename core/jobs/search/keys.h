#pragma once

// Finding jobs by their keys, through the index that keeps keys unique.

#include "core/jobs/job.h"
#include "core/jobs/store/sqlite.h"

#include <QMap>

namespace quayside {

/// The newest job with the key, of those in the states up to `lastState`.
std::optional<JobId> newestJobWithKey(Database &db, const QString &queue, const QByteArray &key,
                                      JobState lastState = JobState::Cancelled);

/// A queue's jobs whose keys start alike.
struct KeyFamily
{
    QString queue;
    QByteArray prefix; ///< It ends in an ASCII character.

    /// A negative limit is none.
    QList<JobId> jobsIn(Database &db, std::span<const JobState> states, int limit = -1) const;
    /// By state, without deleted jobs.
    QMap<JobState, qint64> count(Database &db) const;
};

} // namespace quayside
