#pragma once

#include "core/jobs/counts.h"
#include "core/jobs/search/causes.h"
#include "core/jobs/search/queries.h"
#include "core/workspace/workspace.h"

namespace quayside {

// Like all operations, these block and return plain values. The console calls them through Backend.

/// Newest first, from the id `from` down.
Result<QList<Job>> listJobs(Workspace &workspace, const JobFilter &filter, qint64 limit, JobId from = NewestJob,
                            qsizetype payloadLimit = LargestPayload);

/// The jobs that would match in each state. It goes through the whole store, in short reads.
Result<StateCounts> countByState(Workspace &workspace, JobFilter filter, const CancelToken &cancel);

struct JobDetail
{
    Job job;
    QList<Attempt> attempts;
    LogPart log;
    QString waitReason; ///< Empty unless it is scheduled, waiting or retrying.
    QString topic;      ///< Of the NSQ message that it came from, if it did.
    QString subject;    ///< The name of the brand or campaign that it works for, if it does.
};

Result<JobDetail> describeJob(Workspace &workspace, JobId id, qint64 logCursor = 0);

/// The failed jobs that match, by cause. The commonest come first.
Result<QList<FailureGroup>> listFailures(Workspace &workspace, JobFilter filter);

} // namespace quayside
