#pragma once

// Samples of each topic and channel, in the store: all of the last 3 hours, and one in 5 minutes for 7 days.

#include "core/jobs/store/transaction.h"
#include "core/nsq/cluster/snapshot.h"

namespace quayside::nsq {

struct Sample
{
    Instant at;
    double depth = 0;
    double inFlight = 0;
    double clients = 0;
    std::optional<double> arriving;
    std::optional<double> leaving;
};

/// Takes sums. Ephemeral topics and channels are not worth a history.
void recordSamples(Transaction &tx, const QList<Reading> &readings);
/// Oldest first. Samples within one `step` are averaged.
QList<Sample> samplesOf(Database &db, const QString &topic, const QString &channel, Instant since, Duration step);
/// The name of each topic and channel that has samples.
QStringList sampledNames(Database &db);

} // namespace quayside::nsq
