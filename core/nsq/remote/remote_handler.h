#pragma once

#include "core/engine/handler.h"
#include "core/nsq/nsq_settings.h"

namespace quayside::nsq {

/// Publishes each job to a topic, and gives it the outcome that a subscribed engine sends back.
std::shared_ptr<Handler> makeRemoteHandler(ClusterSettings cluster, RemoteQueue remote);

} // namespace quayside::nsq
