#pragma once

#include "core/alerts/alerts.h"
#include "core/jobs/store/store.h"
#include "core/nsq/cluster/snapshot.h"

namespace quayside::nsq {

/// Adds the snapshot to the history, and raises or clears the alerts for servers that are down, backlogs that grow
/// and channels without a consumer.
void watchCluster(Transaction &tx, const Alerts &alerts, const ClusterSettings &settings, const Snapshot &snapshot);

/// The nodes that lookupds have named and that were up within the last day.
Result<QList<Node>> rememberedNodes(Store &store, const ClusterSettings &settings);
/// For a node that is gone for good. Its alert clears with the next sample.
void forgetNode(Transaction &tx, const QString &name);

} // namespace quayside::nsq
