#pragma once

#include "core/base/file_lock.h"
#include "core/jobs/claims.h"
#include "core/jobs/store/store.h"

namespace quayside {

/// A process's standing to claim jobs: an engine or a `pop`. It is alive while it holds its lock, however long it
/// sleeps or is stopped.
class Owner
{
public:
    static Result<std::unique_ptr<Owner>> join(Store &store);
    ~Owner();

    OwnerId id() const { return m_id; }
    /// Not thread-safe.
    Claim nextClaim() { return {m_id, ++m_lastToken}; }

private:
    Owner() = default;

    OwnerId m_id = 0;
    qint64 m_lastToken = 0;
    QString m_lockPath;
    std::unique_ptr<FileLock> m_lock;
};

struct Orphan
{
    QString queue;
    ClaimedJob job;
    Recovery recovery = Recovery::Retry;
};

/// Where the locks of a store's owners are.
QString lockFolderOf(const Store &store);

/// Forgets the owners that are gone, and returns the jobs that they left running. The caller must end each.
std::vector<Orphan> takeOrphans(Transaction &tx, const QString &lockFolder);

} // namespace quayside
