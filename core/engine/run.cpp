#include "core/engine/run.h"

namespace quayside {
namespace {

constexpr qint64 KeptStartOfLog = 1 << 20;
constexpr qsizetype KeptEndOfLog = 64 << 10;

} // namespace

QByteArray Run::uniqueId(size_t index) const
{
    return m_context->store.uniqueIdOf(m_jobs[index].id);
}

void Run::log(const QByteArray &text, size_t index)
{
    const qint64 room = std::clamp<qint64>(KeptStartOfLog - m_loggedBytes, 0, text.size());
    m_loggedBytes += text.size();
    if (room > 0)
        m_context->mailbox.postLog(m_jobs[index].id, text.first(room));
    m_endOfLog += text.sliced(std::max<qsizetype>(room, text.size() - KeptEndOfLog));
    if (m_endOfLog.size() > 2 * KeptEndOfLog) // Not on each call, which would copy it all for every short line.
        m_endOfLog = m_endOfLog.right(KeptEndOfLog);
}

void Run::setProgress(double fraction, size_t index)
{
    m_context->mailbox.postProgress(m_jobs[index], std::clamp(fraction, 0.0, 1.0));
}

Result<> Run::checkpoint(Recovery recovery, const std::function<void(Transaction &)> &also, size_t index)
{
    const bool isOurs = TRY(m_context->store.write([&](Transaction &tx) {
        const bool saved = saveCheckpoint(tx, m_jobs[index], recovery);
        if (saved && also)
            also(tx);
        return saved;
    }));
    if (!isOurs)
        return fail(Tr::tr("Another process has taken this job over."), ErrorKind::Cancelled);
    return {};
}

void Run::finish(Outcome outcome, std::optional<size_t> index)
{
    std::vector<Report> reports;
    reports.push_back(report(std::move(outcome), index));
    deliver(std::move(reports));
}

Report Run::report(Outcome outcome, std::optional<size_t> index)
{
    if (outcome.kind == Outcome::Kind::Stopped) {
        outcome =
            m_cancel.reason() == CancelReason::TimedOut ? Outcome::timedOut(policy().timeout) : Outcome::deferred(0ms);
    }
    if (!m_endOfLog.isEmpty()) {
        m_endOfLog = m_endOfLog.right(KeptEndOfLog);
        if (const qint64 dropped = m_loggedBytes - KeptStartOfLog - m_endOfLog.size(); dropped > 0)
            m_endOfLog.prepend('\n' + Tr::tr("[%1 bytes of output are left out here]").arg(dropped).toUtf8() + '\n');
        m_context->mailbox.postLog(m_jobs[index.value_or(0)].id, std::exchange(m_endOfLog, {}));
        m_loggedBytes = KeptStartOfLog;
    }
    if (!index && m_loggedBytes > 0 && m_jobs.size() > 1) {
        const QString pointer = Tr::tr("The log of job %1 has the output of this job's batch.").arg(job().id);
        for (const ClaimedJob &other : std::span(m_jobs).subspan(1))
            m_context->mailbox.postLog(other.id, pointer.toUtf8() + '\n');
    }
    return {shared_from_this(), index, std::move(outcome)};
}

void Run::deliver(std::vector<Report> reports)
{
    if (!reports.empty()) {
        Mailbox &mailbox = reports.front().run->m_context->mailbox;
        mailbox.post(std::move(reports));
    }
}

} // namespace quayside
