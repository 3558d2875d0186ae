#pragma once

#include "core/jobs/store/transaction.h"

namespace quayside {

/// Removes finished jobs, with their attempts and logs. No undo brings them back.
void purgeJobs(Transaction &tx, std::span<const JobId> ids);

/// For routine jobs such as polls: of the jobs with this key that failed, or are done with no result, keeps the last.
void purgeEarlierRoutineJobs(Transaction &tx, const QString &queue, const QByteArray &key);

/// The store remembers it, so a queue that has gone from the settings still keeps its jobs for as long. A period that
/// the settings do not state, being only the default, never shortens the one before.
void saveKeepPeriod(Transaction &tx, const QString &queue, Duration period, bool isStated);

/// Removes done and cancelled jobs that finished longer ago than their queue keeps them, and deleted jobs that can no
/// longer be brought back. Failed and held jobs stay. It takes a few thousand at a time; returns whether more are left.
bool pruneJobs(Transaction &tx);

} // namespace quayside
