#pragma once

#include "core/jobs/search/job_filter.h"
#include "core/jobs/store/sqlite.h"

namespace quayside {

constexpr JobId NewestJob = std::numeric_limits<JobId>::max();
constexpr qint64 NoLimit = std::numeric_limits<qint64>::max();

enum class Toward { Older, Newer };

/// A stretch of ids, to be walked from one end. Both ends belong to it.
struct IdRange
{
    JobId oldest = 0;
    JobId newest = NewestJob;
    Toward direction = Toward::Older;
};

/// The first matching jobs in the range's direction.
QList<JobId> findJobs(Database &db, const JobFilter &filter, qint64 limit, IdRange range = {});
bool jobMatches(Database &db, const JobFilter &filter, JobId id);
/// From the oldest job in the store to the newest.
IdRange storedIds(Database &db);
/// Newest first.
QList<JobId> latestJobsWithKey(Database &db, const QString &queue, const QByteArray &key, int limit);

} // namespace quayside
