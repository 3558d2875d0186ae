#include "core/tables/io/pipeline.h"

#include <QtConcurrentRun>

#include <condition_variable>
#include <optional>

namespace quayside::tables {
namespace {

/// Beyond four, the steps that run one at a time set the pace.
size_t pipelineThreads()
{
    static const size_t count = std::clamp(QThread::idealThreadCount(), 1, 4);
    return count;
}

/// Each thread carries a piece through all stages, so that the piece stays in that core's cache. A thread that
/// finishes out of turn leaves its piece for the one whose turn it is, and fetches another.
class Pipeline
{
public:
    explicit Pipeline(const Stages &stages) : m_stages(stages), m_finished(pipelineSlots()) {}

    Result<> run()
    {
        // A small file is done before a thread could start.
        if (!advance() || !advance())
            return m_outcome;
        const auto drain = [this] {
            while (advance()) {
            }
        };
        QList<QFuture<void>> others;
        for (size_t i = 1; i < pipelineThreads(); ++i)
            others.append(QtConcurrent::run(drain));
        drain();
        for (QFuture<void> &other : others)
            other.waitForFinished();
        return m_outcome;
    }

private:
    bool advance()
    {
        std::unique_lock fetching(m_fetchMutex);
        if (m_exhausted || !waitForSlot())
            return false;
        const size_t slot = m_fetched++ % m_finished.size();
        const Result<bool> fetched = guarded(m_stages.fetch, slot);
        m_exhausted = !fetched.value_or(false);
        fetching.unlock();

        if (!fetched)
            finish(slot, Failure(fetched.error()));
        else if (*fetched)
            finish(slot, guarded(m_stages.work, slot));
        return fetched.value_or(false);
    }

    bool waitForSlot()
    {
        std::unique_lock lock(m_mutex);
        m_slotFreed.wait(lock, [this] { return !m_outcome || m_fetched - m_committed < m_finished.size(); });
        return m_outcome.has_value();
    }

    void finish(size_t slot, Result<> result)
    {
        std::unique_lock lock(m_mutex);
        m_finished[slot] = std::move(result);
        while (m_outcome) {
            const size_t next = m_committed % m_finished.size();
            // Taking the result leaves none for other threads to find until this one is committed.
            std::optional<Result<>> due = std::exchange(m_finished[next], std::nullopt);
            if (!due)
                break;
            lock.unlock();
            if (*due)
                due = guarded(m_stages.commit, next);
            lock.lock();
            m_outcome = *std::move(due);
            ++m_committed;
            m_slotFreed.notify_all();
        }
    }

    /// An exception that left a stage would leave the other threads waiting for its piece.
    template <typename T>
    static Result<T> guarded(const std::function<Result<T>(size_t)> &stage, size_t slot)
    {
        try {
            return stage(slot);
        } catch (const std::bad_alloc &) {
            return fail(Tr::tr("There is not enough memory to read the file."), ErrorKind::Transient);
        }
    }

    const Stages &m_stages;

    std::mutex m_fetchMutex;
    size_t m_fetched = 0;
    bool m_exhausted = false;

    std::mutex m_mutex;
    std::condition_variable m_slotFreed;
    std::vector<std::optional<Result<>>> m_finished;
    size_t m_committed = 0;
    Result<> m_outcome;
};

} // namespace

size_t pipelineSlots()
{
    return pipelineThreads() + 4;
}

Result<> runPipeline(const Stages &stages)
{
    return Pipeline(stages).run();
}

} // namespace quayside::tables
