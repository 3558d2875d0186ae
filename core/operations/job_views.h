#pragma once

#include "core/jobs/queries.h"
#include "core/workspace/workspace.h"

namespace quayside {

// Like all operations, these block and return plain values. The console calls them through Backend.

/// Newest first, from the id `from` down.
Result<QList<Job>> listJobs(Workspace &workspace, const JobFilter &filter, qint64 limit, JobId from = NewestJob,
                            qsizetype payloadLimit = LargestPayload);

struct JobPage
{
    static constexpr qsizetype Size = 250;

    QList<Job> jobs; ///< Newest first, each with only the start of its payload.
    bool hasNewer = false;
    bool hasOlder = false;
};

/// The page at the start of the range.
Result<JobPage> pageOfJobs(Workspace &workspace, const JobFilter &filter, IdRange range);

struct JobDetail
{
    Job job;
    QList<Attempt> attempts;
    LogPart log;
    QString waitReason; ///< Empty unless it is scheduled, waiting or retrying.
};

Result<JobDetail> describeJob(Workspace &workspace, JobId id, qint64 logCursor = 0);

} // namespace quayside
