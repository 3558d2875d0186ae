#pragma once

#include "core/jobs/search/queries.h"
#include "core/workspace/workspace.h"

namespace quayside {

struct JobPage
{
    static constexpr qsizetype Size = 250;

    QList<Job> jobs; ///< Newest first, each with only the start of its payload.
    bool hasNewer = false;
    bool hasOlder = false;

    /// How much of the store a search has been through, if it is not finished.
    std::optional<double> progress;
    /// Set once a search has taken several calls: the ids that it has covered, and those of them that matched.
    std::optional<IdRange> searched;
    QList<JobId> found;
};

/// The page at the start of the range. It returns within moments, and a long search goes on from `earlier`, which is
/// the last answer for this filter. So ceasing to ask cancels it.
Result<JobPage> pageOfJobs(Workspace &workspace, const JobFilter &filter, IdRange range, const JobPage &earlier = {});

} // namespace quayside
