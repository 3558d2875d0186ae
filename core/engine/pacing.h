#pragma once

// A queue's `rate` and `every`. Both look at the starts within a sliding window, which are kept in the store so that a
// restart gives no fresh allowance.

#include "core/engine/queue_policy.h"

namespace quayside {

struct Allowance
{
    qint64 jobs = std::numeric_limits<qint64>::max();
    std::optional<Instant> growsAt; ///< Set when `jobs` is 0.
    bool isLimitedByRate = false;
};

/// How many jobs may start now.
Allowance allowanceOf(Database &db, const QueuePolicy &policy, Instant now);
/// Forgets starts that no longer matter, and brings those from the future, after a clock was set back, to now.
void slideWindow(Transaction &tx, const QueuePolicy &policy);
void noteStarts(Transaction &tx, const QueuePolicy &policy, qint64 jobs);

} // namespace quayside
