#pragma once

#include "core/jobs/transaction.h"

#include <functional>

namespace quayside {

/// Removes finished jobs, with their attempts and logs. No undo brings them back.
void purgeJobs(Transaction &tx, std::span<const JobId> ids);

/// Removes done and cancelled jobs that finished longer ago than their queue keeps them, and deleted jobs that can no
/// longer be brought back. Failed and held jobs stay. It takes a few thousand at a time; returns whether more are left.
bool pruneJobs(Transaction &tx, const std::function<Duration(const QString &queue)> &keepFor);

} // namespace quayside
