#pragma once

#include "core/engine/run.h"
#include "core/feeds/feed_context.h"

namespace quayside {

/// Takes one file from wherever it is, through the script, to its last folder. It carries on where an earlier attempt
/// stopped, and holds no connection while the script runs.
Outcome runImport(const FeedContext &context, Run &run);

} // namespace quayside
