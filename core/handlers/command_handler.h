#pragma once

#include "core/base/child_process.h"
#include "core/engine/handler.h"

namespace quayside {

/// Runs one process for each batch, with the payloads on its stdin.
std::shared_ptr<Handler> makeCommandHandler(Command command, const QueuePolicy &policy);

/// One payload a line.
QByteArray payloadLines(std::span<const ClaimedJob> jobs);

} // namespace quayside
