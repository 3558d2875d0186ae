#pragma once

#include "core/nsq/cluster/administration.h"
#include "core/nsq/publishing.h"
#include "core/workspace/workspace.h"

namespace quayside {

/// Writes an [nsq] table. `server` is "host:port" of an nsqd, or the http:// address of an nsqlookupd, and must answer.
Result<> connectNsq(Workspace &workspace, const QString &server);

/// It is in the audit log before any server hears of it, and so is a failure afterwards.
Result<nsq::ChangeReport> changeNsq(Workspace &workspace, const nsq::Change &change);
/// For a node that a lookupd once named, and that is gone for good.
Result<> forgetNsqNode(Workspace &workspace, const QString &node);

/// See nsq::publishLines().
Result<qint64> publishStream(Workspace &workspace, const nsq::Destination &destination, const nsq::ReadMore &readMore);
/// One message that an operator has typed. It is audited.
Result<> publishMessage(Workspace &workspace, const nsq::Destination &destination, const QByteArray &body);
/// Publishes the bodies of those of the jobs that are failed messages. Each of these jobs is then cancelled, so that
/// it keeps its payload and is not replayed twice. Returns how many.
Result<qint64> publishAgain(Workspace &workspace, const QString &topic, const QList<JobId> &jobs);

} // namespace quayside
