#pragma once

#include "core/base/child_process.h"
#include "core/engine/handler.h"

namespace quayside {

struct WorkerSettings
{
    Command command;
    int processes = 1;
};

/// Hands jobs to long-lived processes, from an event loop on a thread of its own.
std::shared_ptr<Handler> makeWorkerHandler(WorkerSettings settings);

} // namespace quayside
