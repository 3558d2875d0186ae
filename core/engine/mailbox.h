#pragma once

#include "core/engine/outcome.h"
#include "core/jobs/claims.h"

#include <condition_variable>
#include <mutex>

namespace quayside {

class Run;
using RunPtr = std::shared_ptr<Run>;

/// The outcome of one job of a run, or of all its jobs.
struct Report
{
    RunPtr run;
    std::optional<size_t> index;
    Outcome outcome;
};

/// What running jobs have said, by job.
struct Remarks
{
    std::map<JobId, QByteArray> logs;
    std::map<JobId, std::pair<ClaimedJob, double>> progress;

    bool isEmpty() const { return logs.empty() && progress.empty(); }
};

/// Carries reports and remarks from handlers, on any thread, to the engine's thread.
class Mailbox
{
public:
    void post(std::vector<Report> reports);
    void postLog(JobId job, const QByteArray &text);
    void postProgress(const ClaimedJob &job, double fraction);
    void wake();

    /// Returns early for a report or wake(). Remarks can wait.
    std::vector<Report> awaitReports(Duration longest);
    bool hasRemarks() const;
    /// Adds them to `remarks`.
    void takeRemarks(Remarks &remarks);

private:
    mutable std::mutex m_mutex;
    std::condition_variable m_changed;
    std::vector<Report> m_reports;
    Remarks m_remarks;
    bool m_isWoken = false;
};

} // namespace quayside
