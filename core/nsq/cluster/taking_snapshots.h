#pragma once

// Asks a cluster how it is. Each call blocks, for a few seconds at most, and a server that fails is part of the answer.

#include "core/nsq/cluster/snapshot.h"

namespace quayside::nsq {

/// `remembered` are nodes to ask even if no lookupd lists them any more. With `topic`, it asks for nothing else.
Snapshot takeSnapshot(const ClusterSettings &settings, const QList<Node> &remembered, const CancelToken &cancel,
                      const QString &topic = {});

/// Asks these nodes about one topic, and no lookupd.
Snapshot takeSnapshotOfNodes(const ClusterSettings &settings, const QList<Node> &nodes, const QString &topic,
                             const CancelToken &cancel);

/// Adds a reading without nodes for each topic that only a lookupd still knows.
void addInactiveTopics(const ClusterSettings &settings, Snapshot &snapshot, const CancelToken &cancel);

/// How a topic stands with the engines that subscribe to it.
struct Line
{
    qint64 waiting = 0; ///< Messages that they have yet to get. While none is connected, those of every channel.
    bool hasMachines = false;
};

/// Nothing if none of the nodes answers.
std::optional<Line> lineOf(const ClusterSettings &settings, const QList<Node> &nodes, const QString &topic,
                           const CancelToken &cancel);

} // namespace quayside::nsq
