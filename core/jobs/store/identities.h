#pragma once

#include "core/jobs/store/transaction.h"

namespace quayside {

/// What tells a store's job numbers from those of other stores, for the outside.
///
/// A restored store counts on from its backup, as its original has done already. So it takes a new identity for the
/// jobs to come, while those in the backup keep the one that they had.
class Identities
{
public:
    Identities() = default;
    explicit Identities(Database &db);

    const QByteArray &current() const { return m_byLastJob.rbegin()->second; }
    const QByteArray &of(JobId job) const { return m_byLastJob.lower_bound(job)->second; }

    /// Takes effect when the store is next opened.
    static void renew(Transaction &tx);

private:
    std::map<JobId, QByteArray> m_byLastJob;
};

} // namespace quayside
