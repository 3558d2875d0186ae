#pragma once

#include "core/jobs/store/identities.h"
#include "core/jobs/store/schema.h"
#include "core/jobs/store/transaction.h"

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>

namespace quayside {

/// A workspace's database. Any thread may call it, and every call blocks.
///
///     const JobId id = TRY(store.write([&](Transaction &tx) { return pushJob(tx, options, job); }));
///
/// A write is on disk when it returns. Writes that arrive while another is being synced share the next commit, and each
/// is still all or nothing. They run on whichever thread leads that commit, so they must not call the store.
///
/// Once damage has been met, nothing more is written, and a mark beside the file makes later opens verify it.
class Store
{
public:
    static Result<std::unique_ptr<Store>> open(const QString &path, const QList<Migration> &migrations,
                                               const Clock &clock = Clock::system());
    ~Store();

    template <typename Change>
    auto write(const Change &change)
    {
        return withValue<Transaction>(&Store::commit, change);
    }

    /// `look` sees one consistent state.
    template <typename Look>
    auto read(const Look &look)
    {
        return withValue<Database>(&Store::inSnapshot, look);
    }

    /// Differs from the last call's if anyone, in any process, has committed since. Takes microseconds.
    Result<qint64> version();
    /// Reads all of the store, to find damage that no statement has met yet.
    Result<> verify();
    /// A quicker look, and none at a store of more than `largestSize` bytes.
    Result<> verifyIfSmall(qint64 largestSize);
    /// Writes a consistent copy to a new file.
    Result<> copyTo(const QString &path);

    const QString &path() const { return m_path; }
    /// Random, and chosen when the store was made or last restored.
    const QByteArray &identity() const { return m_identities.current(); }
    /// Unlike that of any other job of any store, and the same for as long as the job exists.
    QByteArray uniqueIdOf(JobId job) const { return m_identities.of(job) + '-' + QByteArray::number(job); }
    const Clock &clock() const { return m_clock; }

private:
    struct PendingWrite;

    Store(QString path, const Clock &clock) : m_path(std::move(path)), m_clock(clock) {}

    template <typename Context, typename Action>
    auto withValue(Result<> (Store::*perform)(const std::function<void(Context &)> &), const Action &action)
    {
        using Value = std::invoke_result_t<Action, Context &>;
        if constexpr (std::is_void_v<Value>) {
            return (this->*perform)(action);
        } else {
            std::optional<Value> value;
            return (this->*perform)([&](Context &context) { value = action(context); }).transform([&] {
                return *std::move(value);
            });
        }
    }

    Result<> prepare(const QList<Migration> &migrations);
    Result<> commit(const std::function<void(Transaction &)> &change);
    void commitGroup(const std::vector<PendingWrite *> &group);
    void checkpointIfDue();
    bool isCheckpointDue();
    Result<> inSnapshot(const std::function<void(Database &)> &look);
    Result<> withSpareConnection(const std::function<void(Database &)> &use);
    std::unique_ptr<Database> connect() const;
    template <typename Work>
    Result<> guarded(const Work &work);
    Failure failure(const SqlError &error);

    const QString m_path;
    const Clock &m_clock;
    Identities m_identities;
    bool m_isOpen = false;
    std::atomic<bool> m_isDamaged = false;

    std::mutex m_writeMutex;
    std::condition_variable m_groupCommitted;
    std::vector<PendingWrite *> m_pending;
    bool m_isCommitting = false;
    std::unique_ptr<Database> m_writer;
    int m_checkpointedPages = 0;
    Instant m_logKnownAt;

    std::mutex m_spareMutex;
    std::vector<std::unique_ptr<Database>> m_spares;

    std::mutex m_watcherMutex;
    std::unique_ptr<Database> m_watcher;
};

} // namespace quayside
