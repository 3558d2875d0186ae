#include "core/engine/active_runs.h"

#include <QSet>

namespace quayside {

void ActiveRuns::start(const std::shared_ptr<Handler> &handler, const std::shared_ptr<const Run::Context> &context,
                       std::vector<ClaimedJob> jobs)
{
    std::vector<RunPtr> runs;
    for (auto first = jobs.begin(); first != jobs.end();) {
        const auto last = first + std::min<qsizetype>(context->policy.batch, jobs.end() - first);
        auto run = std::make_shared<Run>(context, std::vector(std::move_iterator(first), std::move_iterator(last)));
        m_slots.emplace(run.get(), Slot{run, handler, run->jobs().size()});
        runs.push_back(std::move(run));
        first = last;
    }
    m_slotsUsed[context->policy.name] += int(runs.size());
    handler->start(std::move(runs));
}

void ActiveRuns::absorb(std::vector<Report> reports, std::vector<Report> &toWrite)
{
    for (Report &report : reports) {
        const auto found = m_slots.find(report.run.get());
        Slot &slot = found->second;
        const std::vector<ClaimedJob> &jobs = slot.run->jobs();
        slot.unreported -= report.index ? 1 : jobs.size();
        if (needsSplitting(slot, report)) {
            const auto middle = jobs.begin() + qsizetype(jobs.size() / 2);
            slot.partsLeft.emplace_back(middle, jobs.end());
            slot.partsLeft.emplace_back(jobs.begin(), middle);
            slot.isSearching = true;
        } else {
            toWrite.push_back(std::move(report));
        }
        if (slot.unreported == 0)
            startNextPart(std::move(m_slots.extract(found).mapped()));
    }
}

bool ActiveRuns::needsSplitting(const Slot &slot, const Report &report)
{
    const std::vector<ClaimedJob> &jobs = slot.run->jobs();
    const Outcome &outcome = report.outcome;
    if (report.index || jobs.size() == 1 || outcome.isOutage)
        return false;
    // A first failure may be a passing fault, which a search would only meet many times over.
    const int patience = std::min(2, slot.run->policy().attempts);
    const bool keepsFailing = std::ranges::any_of(jobs, [&](const ClaimedJob &job) { return job.tries() >= patience; });
    return outcome.kind == Outcome::Kind::Failed
           || (outcome.kind == Outcome::Kind::Retry && (slot.isSearching || keepsFailing));
}

void ActiveRuns::startNextPart(Slot slot)
{
    if (slot.partsLeft.empty()) {
        --m_slotsUsed[slot.run->policy().name];
        return;
    }
    const auto run = std::make_shared<Run>(slot.run->context(), std::move(slot.partsLeft.back()));
    slot.partsLeft.pop_back();
    slot.run = run;
    slot.unreported = run->jobs().size();
    if (m_isStopping)
        run->cancelToken().cancel(CancelReason::ShuttingDown);
    m_slots.emplace(run.get(), std::move(slot));
    m_heldBack << run;
    if (!run->policy().rate || m_isStopping)
        release(run);
}

void ActiveRuns::release(const RunPtr &part)
{
    m_slots.at(part.get()).handler->start({part});
    m_heldBack.removeOne(part);
}

void ActiveRuns::releaseCancelled()
{
    for (const RunPtr &part : QList(m_heldBack)) {
        if (part->cancelToken().isCancelled())
            release(part);
    }
}

void ActiveRuns::stopJobs(const QList<JobId> &ids)
{
    if (ids.isEmpty())
        return;
    const QSet<JobId> wanted(ids.begin(), ids.end());
    for (const auto &[key, slot] : m_slots) {
        if (std::ranges::any_of(slot.run->jobs(), [&](const ClaimedJob &job) { return wanted.contains(job.id); }))
            slot.run->cancelToken().cancel(CancelReason::Requested);
    }
    releaseCancelled();
}

void ActiveRuns::stopAll()
{
    if (std::exchange(m_isStopping, true))
        return;
    for (const auto &[key, slot] : m_slots)
        slot.run->cancelToken().cancel(CancelReason::ShuttingDown);
    releaseCancelled();
}

} // namespace quayside
