#pragma once

#include "core/engine/outcome.h"
#include "core/engine/queue_policy.h"
#include "core/jobs/claims.h"

namespace quayside {

struct FailedJob
{
    JobId id = 0;
    QString queue;
    QString error;
};

/// Turns outcomes into states, by the one retry rule, and pushes their follow-up jobs. Use it for one transaction.
class OutcomeWriter
{
public:
    OutcomeWriter(Transaction &tx, const QueuePolicies &policies) : m_tx(tx), m_policies(policies) {}

    /// `policy` is the one that the jobs started with.
    void write(const QueuePolicy &policy, std::span<const ClaimedJob> jobs, const Outcome &outcome);
    /// Ends the jobs that dead owners left running.
    void recoverOrphans(const QString &lockFolder);
    /// Must follow the last write().
    void flush();

    const QList<FailedJob> &failures() const { return m_failures; }

private:
    /// Plain successes with consecutive ids, not yet written.
    struct DoneRange
    {
        Claim claim;
        JobId first = 0;
        JobId last = 0;
    };

    Ending endingOf(const QueuePolicy &policy, const ClaimedJob &job, const Outcome &outcome, double spread) const;
    void pushFollowUp(const QueuePolicy &policy, const ClaimedJob &job, JobState state, const Outcome &outcome);

    Transaction &m_tx;
    const QueuePolicies &m_policies;
    DoneRange m_range;
    QList<FailedJob> m_failures;
};

} // namespace quayside
