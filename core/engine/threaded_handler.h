#pragma once

#include "core/engine/handler.h"

#include <QThreadPool>
#include <QThreadStorage>

namespace quayside {

/// A handler for work that blocks. It has a pool of threads, and sets each run's timeout.
class ThreadedHandler final : public Handler
{
public:
    /// Does a run's work, and reports it.
    using Perform = std::function<void(Run &)>;
    /// Called once on each thread. What the result captures, such as a connection, lives and dies on that thread.
    using MakePerform = std::function<Perform()>;

    ThreadedHandler(int threads, MakePerform makePerform);
    void start(std::vector<RunPtr> runs) override;

private:
    MakePerform m_makePerform;
    QThreadStorage<Perform> m_perform;
    QThreadPool m_pool; // Last, so that its threads end first.
};

/// For work that needs nothing of its own on each thread, and has one outcome for the whole batch.
std::shared_ptr<Handler> makeThreadedHandler(int threads, std::function<Outcome(Run &)> work);

/// Reports each job of the run by itself, with the whole timeout for each.
void finishEachJob(Run &run, const std::function<Outcome(size_t index)> &work);

} // namespace quayside
