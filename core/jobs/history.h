#pragma once

#include "core/jobs/store/sqlite.h"

#include <QMap>

namespace quayside {

// What queues have done, by the minute, for a little over a week. It outlasts the jobs themselves.

struct Work
{
    qint64 done = 0;
    qint64 failed = 0;
    qint64 started = 0;
    Duration waited{}; ///< By the started jobs together, since they were due.
};

void recordWork(Database &db, const QString &queue, const Work &work, Instant now);
void forgetOldWork(Database &db, Instant now);

/// Of all queues, by the start of each step. `step` is whole minutes.
QMap<Instant, Work> workBetween(Database &db, Instant from, Instant to, Duration step);
/// Jobs finished a minute, by queue, over the last few minutes.
QMap<QString, double> recentRates(Database &db, Instant now);

} // namespace quayside
