#pragma once

#include "core/engine/handler.h"
#include "core/engine/outcome_writer.h"
#include "core/engine/schedules.h"
#include "core/engine/source.h"

namespace quayside {

/// Upkeep that the engine does between jobs, inside its own transaction. It must be quick.
struct Chore
{
    Duration every;
    /// Returns whether more is left to do at once.
    std::function<bool(Transaction &)> run;
};

/// All that an engine runs.
struct Plan
{
    QueuePolicies policies;
    QMap<QString, std::shared_ptr<Handler>> handlers; ///< By queue. Other queues are left for `pop`.
    QList<Schedule> schedules;
    QList<Chore> chores;
    QMap<QString, SourceGroup> sources; ///< By the queue that they fill.
    /// Runs in the transaction that records the failure. May be empty.
    std::function<void(Transaction &, const FailedJob &)> onJobFailed;
};

} // namespace quayside
