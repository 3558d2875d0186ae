#pragma once

// Messages as jobs, in the store.

#include "core/engine/queue_policy.h"
#include "core/nsq/client/channel_link.h"
#include "core/nsq/intake/bodies.h"
#include "core/nsq/remote/envelopes.h"

namespace quayside::nsq {

/// A message that has been read as a job, which takes time that is better spent outside a transaction.
struct Arrival
{
    Lease lease;
    qint64 publishedAt = 0;
    NewJob job;
    BodyForm form = BodyForm::Json;
    std::optional<Order> order; ///< Without its payload.

    static Arrival from(Delivery delivery, const Subscription &subscription);
};

/// Pushes a job for each message that has none yet. Returns each message's job, or 0 where its key made it a repeat.
std::vector<JobId> receive(Transaction &tx, const Subscription &subscription, const QueuePolicy &policy,
                           std::span<Arrival> arrivals);

/// Cancels those of the jobs that wait, and forgets their messages, so that these can go back to their channel.
/// Returns the jobs that it cancelled.
QList<JobId> withdraw(Transaction &tx, std::span<const JobId> jobs);

} // namespace quayside::nsq
