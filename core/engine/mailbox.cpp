#include "core/engine/mailbox.h"

namespace quayside {

void Mailbox::post(std::vector<Report> reports)
{
    const std::lock_guard lock(m_mutex);
    if (m_reports.empty())
        m_reports = std::move(reports);
    else
        std::ranges::move(reports, std::back_inserter(m_reports));
    m_changed.notify_one();
}

void Mailbox::postLog(JobId job, const QByteArray &text)
{
    const std::lock_guard lock(m_mutex);
    m_remarks.logs[job] += text;
}

void Mailbox::postProgress(const ClaimedJob &job, double fraction)
{
    const std::lock_guard lock(m_mutex);
    m_remarks.progress[job.id] = {job, fraction};
}

void Mailbox::wake()
{
    const std::lock_guard lock(m_mutex);
    m_isWoken = true;
    m_changed.notify_one();
}

std::vector<Report> Mailbox::awaitReports(Duration longest)
{
    std::unique_lock lock(m_mutex);
    m_changed.wait_for(lock, longest, [&] { return m_isWoken || !m_reports.empty(); });
    m_isWoken = false;
    return std::exchange(m_reports, {});
}

bool Mailbox::hasRemarks() const
{
    const std::lock_guard lock(m_mutex);
    return !m_remarks.isEmpty();
}

void Mailbox::takeRemarks(Remarks &remarks)
{
    const std::lock_guard lock(m_mutex);
    for (const auto &[job, text] : m_remarks.logs)
        remarks.logs[job] += text;
    for (const auto &[job, progress] : m_remarks.progress)
        remarks.progress[job] = progress;
    m_remarks = {};
}

} // namespace quayside
