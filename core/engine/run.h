#pragma once

#include "core/base/cancel_token.h"
#include "core/engine/mailbox.h"
#include "core/engine/queue_policy.h"
#include "core/jobs/store/store.h"

namespace quayside {

/// A batch of claimed jobs in a handler's hands. The handler uses it from one thread at a time, and reports each job
/// exactly once: all of them together, or each by its index.
class Run : public std::enable_shared_from_this<Run>
{
public:
    /// What the runs of one queue share, from when the settings were read until they are read again.
    struct Context
    {
        QueuePolicy policy;
        Store &store;
        Mailbox &mailbox;
    };

    Run(std::shared_ptr<const Context> context, std::vector<ClaimedJob> jobs)
        : m_context(std::move(context)), m_jobs(std::move(jobs))
    {
    }

    const std::vector<ClaimedJob> &jobs() const { return m_jobs; }
    const ClaimedJob &job() const { return m_jobs.front(); }
    const QueuePolicy &policy() const { return m_context->policy; }
    const std::shared_ptr<const Context> &context() const { return m_context; }
    CancelToken &cancelToken() { return m_cancel; }
    bool isLastAttempt() const { return job().tries() >= policy().attempts; }

    /// The same on each attempt, and unlike that of any other job of any workspace.
    QByteArray uniqueId(size_t index = 0) const;

    /// A run keeps the first MiB of what it logs, and the last 64 KiB.
    void log(const QByteArray &text, size_t index = 0);
    void logLine(const QString &line) { log(line.toUtf8() + '\n'); }
    void setProgress(double fraction, size_t index = 0);
    /// Commits what is to happen to the job if the engine dies from here on, together with `also`. Blocks.
    Result<> checkpoint(Recovery recovery, const std::function<void(Transaction &)> &also = {}, size_t index = 0);

    void finish(Outcome outcome, std::optional<size_t> index = std::nullopt);
    /// For handlers that gather many reports and hand them over at once, so that they share a commit.
    Report report(Outcome outcome, std::optional<size_t> index);
    static void deliver(std::vector<Report> reports);

private:
    std::shared_ptr<const Context> m_context;
    std::vector<ClaimedJob> m_jobs;
    CancelToken m_cancel;
    qint64 m_loggedBytes = 0;
    QByteArray m_endOfLog;
};

} // namespace quayside
