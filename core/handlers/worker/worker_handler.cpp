#include "core/handlers/worker/worker_handler.h"

#include "core/handlers/worker/worker_process.h"

#include <QThread>
#include <QTimer>

#include <deque>
#include <ranges>

namespace quayside {
namespace {

/// Shares jobs among processes, and finds the job at fault when one of them goes wrong.
///
/// If a process crashes, hangs or prints nonsense with several jobs unanswered, none is charged. They become suspects,
/// and are sent again in ever smaller groups, each group alone in a process, until one job is alone with the fault.
class WorkerPool : public QObject
{
public:
    explicit WorkerPool(const WorkerSettings &settings) : m_members(settings.processes)
    {
        for (Member &member : m_members) {
            member.process = std::make_unique<WorkerProcess>(
                settings.command, WorkerProcess::Events{[this] { share(); },
                                                        [this](WorkerTasks unanswered, const QString &fault) {
                                                            takeBack(std::move(unanswered), fault);
                                                        }});
        }
        m_watch.setInterval(50ms);
        connect(&m_watch, &QTimer::timeout, this, &WorkerPool::enforceLimits);
    }

    void add(const std::vector<RunPtr> &runs)
    {
        for (const RunPtr &run : runs) {
            for (size_t index = 0; index < run->jobs().size(); ++index)
                m_waiting.push_back({run, index});
        }
        if (!m_watch.isActive())
            m_watch.start();
        share();
    }

private:
    struct Member
    {
        std::unique_ptr<WorkerProcess> process;
        bool isTryingSuspects = false;
    };

    void share()
    {
        std::vector<WorkerProcess *> open;
        for (auto &[process, isTryingSuspects] : m_members) {
            if (process->isEnding())
                continue;
            if (process->load() == 0)
                isTryingSuspects = !m_suspects.empty();
            if (process->load() == 0 && isTryingSuspects) {
                WorkerTasks group = std::move(m_suspects.front());
                m_suspects.pop_front();
                process->send(std::move(group));
            }
            if (!isTryingSuspects)
                open.push_back(process.get());
        }
        if (!open.empty() && !m_waiting.empty())
            spreadEvenly(std::exchange(m_waiting, {}), open);
    }

    static void spreadEvenly(WorkerTasks tasks, const std::vector<WorkerProcess *> &processes)
    {
        std::vector<WorkerTasks> shares(processes.size());
        for (WorkerTask &task : tasks) {
            size_t lightest = 0;
            for (size_t i = 1; i < processes.size(); ++i) {
                if (processes[i]->load() + shares[i].size() < processes[lightest]->load() + shares[lightest].size())
                    lightest = i;
            }
            shares[lightest].push_back(std::move(task));
        }
        for (auto &&[process, share] : std::views::zip(processes, shares)) {
            if (!share.empty())
                process->send(std::move(share));
        }
    }

    void takeBack(WorkerTasks tasks, const QString &fault)
    {
        const size_t present = tasks.size();
        dropCancelled(tasks);
        if (fault.isEmpty()) {
            m_waiting.insert(m_waiting.begin(), tasks.begin(), tasks.end());
        } else if (present == 1 && !tasks.empty()) {
            tasks.front().run->finish(Outcome::retry(fault), tasks.front().index);
        } else if (!tasks.empty()) {
            // The oldest is the likeliest, so it goes first and alone. That spares a hang many rounds of its timeout.
            const auto middle = tasks.begin() + qsizetype(tasks.size() + 1) / 2;
            m_suspects.emplace_front(middle, tasks.end());
            m_suspects.emplace_front(tasks.begin() + 1, middle);
            m_suspects.emplace_front(tasks.begin(), tasks.begin() + 1);
            std::erase_if(m_suspects, std::mem_fn(&WorkerTasks::empty));
        }
        share();
    }

    static void dropCancelled(WorkerTasks &tasks)
    {
        std::erase_if(tasks, [](const WorkerTask &task) {
            const bool isCancelled = task.run->cancelToken().isCancelled();
            if (isCancelled)
                task.run->finish(Outcome::stopped(), task.index);
            return isCancelled;
        });
    }

    void enforceLimits()
    {
        dropCancelled(m_waiting);
        std::ranges::for_each(m_suspects, dropCancelled);
        std::erase_if(m_suspects, std::mem_fn(&WorkerTasks::empty));
        bool isBusy = !m_waiting.empty() || !m_suspects.empty();
        for (const Member &member : m_members) {
            member.process->enforceLimits();
            isBusy |= member.process->load() > 0;
        }
        if (!isBusy)
            m_watch.stop();
    }

    std::vector<Member> m_members;
    WorkerTasks m_waiting;
    std::deque<WorkerTasks> m_suspects;
    QTimer m_watch;
};

class WorkerHandler final : public Handler
{
public:
    explicit WorkerHandler(WorkerSettings settings) : m_settings(std::move(settings))
    {
        m_context.moveToThread(&m_thread);
        m_thread.start();
    }

    ~WorkerHandler() override
    {
        QMetaObject::invokeMethod(&m_context, [this] {
            m_pool.reset();
            m_thread.quit();
        });
        m_thread.wait();
    }

    void start(std::vector<RunPtr> runs) override
    {
        QMetaObject::invokeMethod(&m_context, [this, runs = std::move(runs)] {
            if (!m_pool)
                m_pool = std::make_unique<WorkerPool>(m_settings);
            m_pool->add(runs);
        });
    }

private:
    const WorkerSettings m_settings;
    QThread m_thread;
    QObject m_context;
    std::unique_ptr<WorkerPool> m_pool; ///< Lives on m_thread.
};

} // namespace

std::shared_ptr<Handler> makeWorkerHandler(WorkerSettings settings)
{
    return std::make_shared<WorkerHandler>(std::move(settings));
}

} // namespace quayside
