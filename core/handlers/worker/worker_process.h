#pragma once

#include "core/base/child_process.h"
#include "core/engine/run.h"

namespace quayside {

/// One job of a run.
struct WorkerTask
{
    RunPtr run;
    size_t index = 0;
    Steady::time_point sentAt;
    qint64 order = 0; ///< In which it was sent.

    const ClaimedJob &job() const { return run->jobs()[index]; }
};

using WorkerTasks = std::vector<WorkerTask>;

/// One long-lived process on the line protocol, started when it is first needed and again after it ends. It reports
/// the jobs that it answers by itself.
class WorkerProcess : public QObject
{
public:
    struct Events
    {
        std::function<void()> onAllAnswered;
        /// The process is gone with these jobs unanswered, in the order sent. `fault` is empty if none is to blame.
        std::function<void(WorkerTasks, const QString &fault)> onEnded;
    };

    WorkerProcess(Command command, Events events);
    ~WorkerProcess() override;

    void send(WorkerTasks tasks);
    /// Ends the process if one of its jobs is overdue or cancelled.
    void enforceLimits();

    size_t load() const { return m_unanswered.size(); }
    bool isEnding() const { return m_fault.has_value(); }

private:
    void readAnswers();
    /// Whether the line made sense.
    bool takeLine(QByteArrayView text, std::vector<Report> &reports);
    void readErrorOutput();
    /// Ends a worker that prints without end.
    QByteArray counted(QByteArray output);
    void end(const QString &fault);
    bool isAtFault() const { return m_fault && !m_fault->isEmpty(); }
    void onFinished();
    WorkerTasks takeUnanswered();

    const Command m_command;
    const Events m_events;
    QProcess m_process;
    std::unordered_map<JobId, WorkerTask> m_unanswered;
    QByteArray m_partialLine;
    QByteArray m_endOfErrors;
    std::optional<QString> m_fault; ///< Set while we end it.
    qint64 m_sent = 0;
    qint64 m_printedSinceAnswer = 0;
    bool m_isStarted = false; ///< Until its end has been dealt with.
    bool m_hasAnswered = false;
};

} // namespace quayside
