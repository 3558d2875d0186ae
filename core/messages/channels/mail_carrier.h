#pragma once

#include "core/messages/channels/carrier.h"

namespace quayside {

/// Its handler also sends any other mail on its queue.
const Carrier &mailCarrier();

} // namespace quayside
