#pragma once

#include "core/engine/plan.h"
#include "core/feeds/feed_context.h"

namespace quayside {

/// Adds the brands' polls and imports to the plan. The context's store and memory must outlive the engine.
void addFeeds(Plan &plan, FeedContext context);

} // namespace quayside
