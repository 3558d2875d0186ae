#pragma once

#include "core/alerts/queue_watch.h"
#include "core/jobs/owners.h"
#include "core/workspace/workspace.h"

namespace quayside {

/// Ends jobs as an engine would, for a process that is none. It first takes back the jobs of dead owners.
inline Result<> endJobs(Workspace &workspace, const std::function<void(Transaction &, OutcomeWriter &)> &write = {})
{
    const auto settings = workspace.settings();
    return workspace.store().write([&](Transaction &tx) {
        OutcomeWriter writer(tx, settings->policies);
        writer.recoverOrphans(lockFolderOf(workspace.store()));
        if (write)
            write(tx, writer);
        writer.flush();
        for (const FailedJob &job : writer.failures())
            reportFailedJob(tx, Alerts(settings->alerts, settings->policies), job);
    });
}

} // namespace quayside
