#pragma once

#include "core/workspace/workspace.h"

namespace quayside {

/// Running jobs go on. The pause is kept in the store, so it outlasts a restart.
Result<> setPaused(Workspace &workspace, const Pausable &what, bool paused);
Result<> setEverythingPaused(Workspace &workspace, bool paused);

/// The job that runs: a new one, or the schedule's unfinished one.
Result<JobId> runSchedule(Workspace &workspace, const QString &name);

} // namespace quayside
