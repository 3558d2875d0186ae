#pragma once

#include "core/workspace/section.h"
#include "core/workspace/settings.h"

namespace quayside {

/// [nsq]. It comes before the queues.
void readNsq(Section &root, Settings &settings);
/// They come after the queues.
void readSubscriptions(Section &root, Settings &settings);
nsq::RemoteQueue readRemote(Section &queue, const Settings &settings);

} // namespace quayside
