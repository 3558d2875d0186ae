#pragma once

#include "core/base/cancel_token.h"
#include "core/nsq/nsq_settings.h"

#include <QJsonObject>

namespace quayside::nsq {

/// A request to the HTTP port of an nsqd or nsqlookupd.
struct Call
{
    enum class Method { Get, Post };

    QUrl server;
    QString path;
    QList<std::pair<QString, QString>> parameters;
    Method method = Method::Get;
};

/// Makes the calls side by side, and blocks for 3 seconds at most. A server's "not found" is a Permanent error, and
/// any other is Unreachable.
std::vector<Result<QJsonObject>> callAll(const ClusterSettings &settings, const QList<Call> &calls,
                                         const CancelToken &cancel);

} // namespace quayside::nsq
