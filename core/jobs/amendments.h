#pragma once

// Changes that a feature makes to its own jobs. Unlike operators' actions, they are not recorded and have no undo.

#include "core/jobs/store/transaction.h"

namespace quayside {

/// Cancels those of the jobs that are in this state, and returns them. They must have no lane.
QList<JobId> cancelThoseIn(Transaction &tx, JobState state, std::span<const JobId> jobs, const QString &reason);

/// Adds a sentence to the error of a job that has failed or was cancelled.
void addToError(Transaction &tx, JobId job, const QString &sentence);

/// Sets a member of each job's payload to a text.
void setInPayloads(Transaction &tx, std::span<const JobId> jobs, const QString &member, const QString &text);

} // namespace quayside
