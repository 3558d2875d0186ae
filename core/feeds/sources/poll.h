#pragma once

#include "core/engine/run.h"
#include "core/feeds/feed_context.h"

namespace quayside {

/// Looks at one brand's `upload` folder, and queues an import for each file that has settled. It also finishes what
/// earlier polls and imports had to leave undone.
Outcome runPoll(const FeedContext &context, Run &run);

} // namespace quayside
