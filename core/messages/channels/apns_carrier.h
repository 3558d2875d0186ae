#pragma once

#include "core/messages/channels/carrier.h"

namespace quayside {

/// Notifications to Apple's devices.
const Carrier &apnsCarrier();

} // namespace quayside
