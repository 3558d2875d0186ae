#pragma once

#include "core/alerts/alerts.h"
#include "core/engine/plan.h"
#include "core/nsq/nsq_settings.h"

namespace quayside::nsq {

/// The built-in queue whose jobs sample the cluster.
inline const QString SampleQueue = u"nsq-samples"_s;

/// Adds the subscriptions, and the sampling that feeds history and alerts. The plan must have its policies.
void addToPlan(Plan &plan, const Settings &settings, const Alerts &alerts);

} // namespace quayside::nsq
