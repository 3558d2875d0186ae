#include "core/engine/threaded_handler.h"

namespace quayside {

ThreadedHandler::ThreadedHandler(int threads, MakePerform makePerform) : m_makePerform(std::move(makePerform))
{
    m_pool.setMaxThreadCount(threads);
}

void ThreadedHandler::start(std::vector<RunPtr> runs)
{
    for (RunPtr &run : runs) {
        m_pool.start([this, run = std::move(run)] {
            if (!m_perform.hasLocalData())
                m_perform.setLocalData(m_makePerform());
            run->cancelToken().expireAfter(run->policy().timeout);
            m_perform.localData()(*run);
        });
    }
}

std::shared_ptr<Handler> makeThreadedHandler(int threads, std::function<Outcome(Run &)> work)
{
    return std::make_shared<ThreadedHandler>(
        threads, [work = std::move(work)] { return [&work](Run &run) { run.finish(work(run)); }; });
}

void finishEachJob(Run &run, const std::function<Outcome(size_t index)> &work)
{
    CancelToken &cancel = run.cancelToken();
    for (size_t index = 0; index < run.jobs().size(); ++index) {
        cancel.expireAfter(run.policy().timeout);
        run.finish(cancel.isCancelled() ? Outcome::stopped() : work(index), index);
    }
}

} // namespace quayside
