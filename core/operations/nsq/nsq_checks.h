#pragma once

#include "core/nsq/nsq_settings.h"

namespace quayside {

/// Asks each lookupd, and shakes hands with each nsqd, TLS and AUTH included. It creates no topic.
Result<QString> checkNsq(const nsq::ClusterSettings &cluster);

} // namespace quayside
