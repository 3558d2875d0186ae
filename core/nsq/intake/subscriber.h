#pragma once

#include "core/engine/queue_policy.h"
#include "core/engine/source.h"
#include "core/nsq/intake/slot_turn.h"
#include "core/nsq/nsq_settings.h"

namespace quayside::nsq {

/// Turns a channel's messages into jobs of the queue that has this policy.
StartSource subscriptionSource(ClusterSettings cluster, Subscription subscription, QueuePolicy policy, SlotTurn turn);

} // namespace quayside::nsq
