#pragma once

#include "core/engine/active_runs.h"
#include "core/engine/disposal.h"
#include "core/engine/outcome_writer.h"
#include "core/engine/plan.h"
#include "core/jobs/owners.h"

namespace quayside {

/// The engine's work, one round at a time, on one thread. A round is a single transaction that writes all outcomes and
/// logs, does what has come due, and claims jobs for every free slot. The busier the engine, the more each sync covers.
class Dispatcher
{
public:
    /// With `untilIdle`, schedules are looked at only once, or the engine might never be idle.
    Dispatcher(Store &store, Owner &owner, Mailbox &mailbox, bool untilIdle);

    void adopt(Plan plan);
    void absorb(std::vector<Report> reports);
    bool isRoundDue();
    /// Returns the jobs that failed. After an error nothing is lost, and the next round tries again.
    Result<QList<FailedJob>> runRound();

    void stopClaiming() { m_isClaiming = false; }
    void stopRuns() { m_runs.stopAll(); }
    bool hasRuns() const { return !m_runs.isEmpty(); }
    bool hasUnwrittenOutcomes() const { return !m_unwritten.empty(); }
    /// Nothing runs, nothing can start now, and the chores have seen all that happened.
    bool isIdle() const { return m_isIdle; }

private:
    struct ServedQueue
    {
        std::shared_ptr<const Run::Context> context;
        std::shared_ptr<Handler> handler;
    };

    /// What a round decided. It takes effect only once its transaction is committed.
    struct Round
    {
        Instant now;
        QList<FailedJob> failures;
        QList<JobId> toStop;
        QList<RunPtr> toRelease;
        std::vector<std::pair<const ServedQueue *, std::vector<ClaimedJob>>> claims;
        Instant wakeAt = Instant::max();
        Instant schedulesDueAt;
        Instant awaitedUntil;
        std::vector<Steady::time_point> choresDueAt;
        bool ranEveryChore = true;

        void wakeBy(std::optional<Instant> time) { wakeAt = std::min(wakeAt, time.value_or(wakeAt)); }
    };

    void writeOutcomes(Transaction &tx, Round &round);
    void runTimedWork(Transaction &tx, Round &round);
    void paceSearches(Transaction &tx, Round &round);
    void claim(Transaction &tx, const ServedQueue &queue, Round &round);
    void carryOut(Round &round);

    Store &m_store;
    Owner &m_owner;
    Mailbox &m_mailbox;
    const bool m_untilIdle;
    const QString m_lockFolder;

    Disposal m_disposal; // Before all that holds a handler.
    Plan m_plan;
    std::map<QString, ServedQueue> m_queues;
    QMap<QString, QString> m_renamedQueues;
    ActiveRuns m_runs;
    std::vector<Report> m_unwritten;
    Remarks m_remarks;

    bool m_isPlanNew = false;
    bool m_isFirstRound = true;
    bool m_isClaiming = true;
    bool m_isIdle = false;
    qint64 m_seenVersion = -1;
    Round m_last;
    Steady::time_point m_lastRoundAt;
    Steady::time_point m_lastRecoveryAt;
};

} // namespace quayside
