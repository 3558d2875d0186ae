#pragma once

#include "core/nsq/nsq_settings.h"

#include <functional>

namespace quayside::nsq {

struct Destination
{
    QString topic;
    Duration delay = 0ms; ///< nsqd keeps it in memory only, and delivers early after a restart.
};

/// Gives the next bytes of a stream, waiting if need be, and none at its end.
using ReadMore = std::function<Result<QByteArray>()>;

/// Publishes each line that is not empty, as it comes. Blocks, and succeeds only when nsqd has accepted them all.
/// Returns their number; an error says how many were accepted.
Result<qint64> publishLines(const ClusterSettings &settings, const Destination &destination, const ReadMore &readMore);

/// The same for messages that may hold any bytes.
Result<qint64> publishBodies(const ClusterSettings &settings, const Destination &destination,
                             const QByteArrayList &bodies);

} // namespace quayside::nsq
