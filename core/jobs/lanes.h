#pragma once

#include "core/jobs/store/transaction.h"

namespace quayside {

/// Of the jobs that take their turn in a lane, one is the head and the rest are Following. Call this after one of them
/// has left, or has joined as Following: it makes the oldest the head, unless the head is running.
void settleLane(Transaction &tx, const QString &queue, const QByteArray &lane);
/// Settles each lane that these jobs belong to.
void settleLanesOf(Transaction &tx, std::span<const JobId> ids);

struct LaneHead
{
    JobId id = 0;
    JobState state = JobState::Waiting;
};

std::optional<LaneHead> headOfLane(Database &db, const QString &queue, const QByteArray &lane);

} // namespace quayside
