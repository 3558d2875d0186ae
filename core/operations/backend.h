#pragma once

#include "core/jobs/audit.h"
#include "core/operations/status.h"

#include <QThreadPool>
#include <QTimer>

namespace quayside {

class Service;

/// Gives a thread that must never wait, such as the GUI's, a workspace: it runs operations on other threads, tells
/// when something has changed, and runs the engine unless another process does.
class Backend : public QObject
{
    Q_OBJECT

public:
    using Preparation = std::function<Result<>(const QDir &)>;

    /// `prepare` is called for a folder that is no workspace yet.
    Backend(const QDir &folder, Preparation prepare);
    ~Backend() override;

    /// Runs `operation(workspace)`, which returns a Result, and gives that to `onReply` unless `context` has died.
    template <typename Operation, typename OnReply>
    void ask(QObject *context, Operation operation, OnReply onReply)
    {
        using Reply = std::invoke_result_t<Operation, Workspace &>;
        const auto reply = std::make_shared<std::optional<Reply>>();
        submit(
            context,
            [reply, operation = std::move(operation)](const Result<Workspace *> &workspace) {
                reply->emplace(workspace ? catchingAll([&] { return operation(**workspace); })
                                         : Reply(Failure(workspace.error())));
            },
            [reply, onReply = std::move(onReply)] { onReply(**reply); });
    }

    const QDir &folder() const { return m_folder; }
    const Status &status() const { return m_status; }
    bool runsEngine() const { return m_runsEngine; }
    /// Cancelled when the backend shuts down. For operations that wait on a network.
    const CancelToken &shutdown() const { return m_shutdown; }

    /// The newest action on jobs that was asked for here, which is the one that *Undo* means.
    std::optional<ActionId> lastAction;

    void startEngine();
    /// Stops the engine in order, then emits stopped(). A second call stops running jobs at once.
    void stop();

signals:
    /// A few times a second at most, and at least each second, since reasons and ages change by themselves.
    void changed();
    void alerted(const quayside::AlertRecord &alert);
    void troubled(const QString &message);
    void stopped();

private:
    struct Pulse;

    void submit(QObject *context, std::function<void(const Result<Workspace *> &)> work, std::function<void()> onDone);
    Result<Workspace *> openedWorkspace();
    void takePulse();
    void notePulse(const Pulse &pulse);

    const QDir m_folder;
    const Preparation m_prepare;
    CancelToken m_shutdown;

    std::mutex m_openMutex;
    std::unique_ptr<Workspace> m_workspace;
    std::mutex m_serviceMutex;
    std::unique_ptr<Service> m_service;

    Status m_status;
    bool m_runsEngine = false;
    bool m_wantsEngine = true;
    qint64 m_version = -1;
    Steady::time_point m_changedAt;
    std::optional<qint64> m_newestAlert;
    QTimer m_pulseTimer;
    QThreadPool m_pool;
};

} // namespace quayside
