#pragma once

#include "core/jobs/store/store.h"
#include "core/nsq/intake/receipts.h"
#include "core/nsq/intake/tickets.h"

namespace quayside::nsq {

/// A message that waits for its job.
struct HeldMessage
{
    Lease lease;
    JobId job = 0;
};

/// The store's side of a subscription: which messages may be finished, and how many more there is room for. It blocks.
class IntakeStore
{
public:
    struct News
    {
        std::vector<Delivery> deliveries;
        std::vector<HeldMessage> held;
        QByteArrayList answered;
        bool isClosing = false; ///< Jobs that have not started are withdrawn, and all others become this store's.
    };

    struct Verdict
    {
        std::vector<Lease> toFinish;
        std::vector<HeldMessage> held;
        int capacity = 0; ///< Messages to have in hand, those in `held` included.
        QList<OwedAnswer> owed;
    };

    IntakeStore(Store &store, Subscription subscription, QueuePolicy policy);

    /// Whatever it says to finish is on disk. After an error, nothing may be finished.
    Result<Verdict> settle(News news) const;

private:
    Result<> record(News &news, Verdict &verdict) const;
    void review(Database &db, const std::vector<HeldMessage> &held, Verdict &verdict) const;

    Store &m_store;
    const Subscription m_subscription;
    const QueuePolicy m_policy;
};

} // namespace quayside::nsq
