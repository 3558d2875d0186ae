#include "core/engine/dispatcher.h"

#include "core/engine/pacing.h"
#include "core/jobs/counts.h"
#include "core/jobs/pruning.h"
#include "core/jobs/queue_renames.h"

namespace quayside {
namespace {

constexpr auto RecoveryInterval = 1s;
constexpr auto RemarkInterval = 200ms;
constexpr auto PruningInterval = 10s;
/// A queue that is held back by its rate for no longer than this counts as busy.
constexpr auto BriefWait = 1s;

} // namespace

Dispatcher::Dispatcher(Store &store, Owner &owner, Mailbox &mailbox, bool untilIdle)
    : m_store(store), m_owner(owner), m_mailbox(mailbox), m_untilIdle(untilIdle), m_lockFolder(lockFolderOf(store))
{
}

void Dispatcher::adopt(Plan plan)
{
    m_plan = std::move(plan);
    m_plan.chores << Chore{PruningInterval, pruneJobs};
    m_queues.clear();
    for (auto &&[name, handler] : m_plan.handlers.asKeyValueRange()) {
        m_queues[name] = {std::make_shared<Run::Context>(m_plan.policies.of(name), m_store, m_mailbox),
                          m_disposal.guard(std::move(handler))};
    }
    m_last.choresDueAt.assign(m_plan.chores.size(), {});
    m_isPlanNew = true;
}

void Dispatcher::absorb(std::vector<Report> reports)
{
    m_runs.absorb(std::move(reports), m_unwritten);
}

bool Dispatcher::isRoundDue()
{
    if (m_isPlanNew || hasUnwrittenOutcomes())
        return true;
    // The wall clock is read each time, not set as a timer, so that sleep and clock changes need no handling.
    const Instant now = m_store.clock().now();
    const Steady::time_point steadyNow = Steady::now();
    const qint64 version = m_store.version().value_or(-1);
    return std::exchange(m_seenVersion, version) != version || now >= m_last.wakeAt || now < m_last.now
           || steadyNow - m_lastRecoveryAt >= RecoveryInterval || steadyNow >= std::ranges::min(m_last.choresDueAt)
           || (steadyNow - m_lastRoundAt >= RemarkInterval && (m_mailbox.hasRemarks() || !m_runs.heldBack().isEmpty()));
}

Result<QList<FailedJob>> Dispatcher::runRound()
{
    m_mailbox.takeRemarks(m_remarks);
    m_lastRoundAt = Steady::now();
    Round round{.schedulesDueAt = m_last.schedulesDueAt,
                .awaitedUntil = m_last.awaitedUntil,
                .choresDueAt = m_last.choresDueAt};
    TRY(m_store.write([&](Transaction &tx) {
        round.now = tx.now;
        writeOutcomes(tx, round);
        round.toStop = jobsToStop(tx.db, m_owner.id());
        if (!m_isClaiming)
            return;
        tx.saveCounts(); // Chores read them.
        runTimedWork(tx, round);
        paceSearches(tx, round);
        tx.saveCounts();
        for (const QString &name : queuesWithWaitingJobs(tx.db)) {
            if (const auto queue = m_queues.find(name); queue != m_queues.end())
                claim(tx, queue->second, round);
        }
    }));
    carryOut(round);
    m_last = std::move(round);
    return m_last.failures;
}

void Dispatcher::writeOutcomes(Transaction &tx, Round &round)
{
    for (const auto &[job, text] : m_remarks.logs)
        appendLog(tx, job, text);
    for (const auto &[id, progress] : m_remarks.progress)
        saveProgress(tx, progress.first, progress.second);

    OutcomeWriter writer(tx, m_plan.policies);
    for (const auto &[run, index, outcome] : m_unwritten) {
        const std::span jobs(run->jobs());
        writer.write(run->policy(), index ? jobs.subspan(*index, 1) : jobs, outcome);
        if (outcome.isAwaited)
            round.awaitedUntil = std::max(round.awaitedUntil, tx.now + *outcome.delay);
    }
    writer.flush();
    if (m_lastRoundAt - m_lastRecoveryAt >= RecoveryInterval) {
        writer.recoverOrphans(m_lockFolder);
        m_lastRecoveryAt = m_lastRoundAt;
    }
    round.failures = writer.failures();
    if (m_plan.onJobFailed) {
        for (const FailedJob &job : round.failures)
            m_plan.onJobFailed(tx, job);
    }
}

void Dispatcher::runTimedWork(Transaction &tx, Round &round)
{
    if (m_isPlanNew) {
        m_renamedQueues = renamedQueues(tx.db);
        adoptSchedules(tx, m_plan.schedules, m_isFirstRound);
    }
    const bool isClockSetBack = tx.now < m_last.now;
    if (m_isFirstRound || isClockSetBack)
        rewindWaits(tx);
    if (m_isPlanNew || tx.now >= round.schedulesDueAt || isClockSetBack) {
        const std::optional<Instant> next = runDueSchedules(tx, m_plan.schedules);
        round.schedulesDueAt = next && !m_untilIdle ? *next : Instant::max();
    }
    round.wakeBy(round.schedulesDueAt);

    for (qsizetype i = 0; i < m_plan.chores.size(); ++i) {
        const Chore &chore = m_plan.chores[i];
        if (m_lastRoundAt >= round.choresDueAt[i])
            round.choresDueAt[i] = m_lastRoundAt + (chore.run(tx) ? 0ms : chore.every);
        else
            round.ranEveryChore = false;
    }
    round.wakeBy(promoteDueJobs(tx));
}

void Dispatcher::paceSearches(Transaction &tx, Round &round)
{
    for (const RunPtr &part : m_runs.heldBack()) {
        QueuePolicy policy = part->policy();
        policy.every.reset();
        if (allowanceOf(tx.db, policy, tx.now).jobs >= std::ssize(part->jobs())) {
            noteStarts(tx, policy, std::ssize(part->jobs()));
            round.toRelease << part;
        }
    }
}

void Dispatcher::claim(Transaction &tx, const ServedQueue &queue, Round &round)
{
    const QueuePolicy &policy = queue.context->policy;
    qint64 freeSlots = policy.concurrency - m_runs.slotsUsed(policy.name);
    for (const QString &former : m_renamedQueues.keys(policy.name))
        freeSlots -= m_runs.slotsUsed(former);
    if (freeSlots <= 0 || isPaused(tx.db, {PauseKind::Queue, policy.name}))
        return;

    if (std::ranges::any_of(m_runs.heldBack(), [&](const RunPtr &part) { return part->policy().name == policy.name; }))
        return; // Or new jobs would use up each allowance before the search could.

    slideWindow(tx, policy);
    const Allowance allowance = allowanceOf(tx.db, policy, tx.now);
    round.wakeBy(allowance.growsAt);
    if (allowance.isLimitedByRate && allowance.growsAt <= tx.now + BriefWait)
        round.awaitedUntil = std::max(round.awaitedUntil, *allowance.growsAt);
    if (allowance.jobs == 0)
        return;
    auto jobs = claimJobs(tx, policy.name, std::min(allowance.jobs, freeSlots * policy.batch), m_owner.nextClaim());
    noteStarts(tx, policy, qint64(jobs.size()));
    round.claims.emplace_back(&queue, std::move(jobs));
}

void Dispatcher::carryOut(Round &round)
{
    for (auto &[queue, jobs] : std::exchange(round.claims, {}))
        m_runs.start(queue->handler, queue->context, std::move(jobs));
    for (const RunPtr &part : std::exchange(round.toRelease, {}))
        m_runs.release(part);
    m_runs.stopJobs(round.toStop);
    m_unwritten.clear();
    m_remarks = {};
    m_isPlanNew = m_isFirstRound = false;

    const bool isQuiet = !hasRuns() && round.now >= round.awaitedUntil && round.now < round.wakeAt;
    m_isIdle = isQuiet && round.ranEveryChore;
    if (m_untilIdle && isQuiet && !m_isIdle)
        std::ranges::fill(round.choresDueAt, Steady::time_point());
}

} // namespace quayside
