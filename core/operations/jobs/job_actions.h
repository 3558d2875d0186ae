#pragma once

#include "core/jobs/actions.h"
#include "core/jobs/audit.h"
#include "core/jobs/search/queries.h"
#include "core/workspace/workspace.h"

namespace quayside {

using JobSelection = std::variant<QList<JobId>, JobFilter>;

struct ActionReport
{
    ActionId action = 0; ///< For undoAction().
    qint64 changed = 0;
    qint64 unaffected = 0;    ///< Named by id, but missing or in no state for it.
    qint64 twins = 0;         ///< Not retried, because an unfinished job has their key.
    qint64 stillStopping = 0; ///< Asked to stop, and not yet seen to.
    /// If it is not empty, nothing was done. The operator must answer it, and ask again with `isConfirmed`.
    QString question;

    QString describe(ActionKind kind) const;
};

/// How many jobs the action would apply to now.
Result<qint64> countAffected(Workspace &workspace, ActionKind kind, const JobFilter &filter);

/// From 0 to 1.
using OnProgress = std::function<void(double)>;

/// Works in pieces, so that an engine goes on meanwhile.
Result<ActionReport> actOnJobs(Workspace &workspace, Action action, const JobSelection &selection,
                               bool isConfirmed = false, const OnProgress &onProgress = {});

/// Takes back that action, or else the last, for the jobs that have not moved since. Returns a sentence that says what
/// it did.
Result<QString> undoAction(Workspace &workspace, std::optional<ActionId> named = {});

Result<QList<AuditRecord>> listAudit(Workspace &workspace, int limit);

} // namespace quayside
