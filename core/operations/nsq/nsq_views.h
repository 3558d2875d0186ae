#pragma once

#include "core/nsq/cluster/history.h"
#include "core/nsq/intake/failed_messages.h"
#include "core/nsq/tail.h"
#include "core/workspace/workspace.h"

namespace quayside {

/// Fails, saying how to connect one, if the settings name no NSQ server.
Result<nsq::ClusterSettings> clusterOf(const Workspace &workspace);

/// The queue here that takes the messages of that channel, or without one of the topic, or else that sends them.
Result<QString> queueOfTopic(const Workspace &workspace, const QString &topic, const QString &channel);

/// Asks every server, for a few seconds at most. Rates are those since `earlier`.
Result<nsq::Snapshot> snapshotOfNsq(Workspace &workspace, const nsq::Snapshot &earlier, const CancelToken &cancel);

/// What engines have sampled within `span`, oldest first, averaged to a few hundred points.
Result<QList<nsq::Sample>> nsqHistory(Workspace &workspace, const QString &topic, const QString &channel,
                                      Duration span);

/// Of each subscription to the topic, or to that one channel of it. Newest first.
Result<QList<nsq::FailedMessage>> listFailedMessages(Workspace &workspace, const QString &topic, const QString &channel,
                                                     int limit);

/// See nsq::tail().
Result<> tailTopic(Workspace &workspace, const QString &topic, const nsq::TailEvents &events,
                   const CancelToken &cancel);

} // namespace quayside
