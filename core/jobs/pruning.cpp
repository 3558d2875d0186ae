#include "core/jobs/pruning.h"

#include "core/jobs/actions.h"

namespace quayside {
namespace {

constexpr qsizetype PrunedAtOnce = 2000;
constexpr std::chrono::days AuditLifetime{400};

/// A search for the expired jobs of one queue and state.
///
/// An index on the time of finishing would slow every job, so it walks by id, which is the order of creation, and ends
/// at the first job that is too young to have finished in time. Jobs that waited long are in its way. Where there are
/// many, it goes on in later transactions, and is not repeated before one of them can have expired.
class Sweep
{
public:
    Sweep(Transaction &tx, QString queue, JobState state) : m_tx(tx), m_queue(std::move(queue)), m_state(state)
    {
        if (Query row = tx.db.query("SELECT priority, job, passed, earliest, ended_at FROM sweeps "
                                    "WHERE queue = ? AND state = ?",
                                    m_queue, state);
            row.next()) {
            row.into(m_priority, m_job, m_passed, m_earliest, m_endedAt);
            m_isStored = true;
        }
    }

    /// Looks at up to `budget` jobs. Returns whether it has come to its end.
    bool collect(Instant cutoff, qsizetype budget, QList<JobId> &expired)
    {
        if (m_endedAt) {
            // When they expire one by one, a rest in proportion keeps the cost of passing them again small.
            if (m_earliest > cutoff || std::chrono::abs(m_tx.now - *m_endedAt) < m_passed * RestForEachPassed)
                return true;
            startOver();
        }
        for (; m_priority <= std::to_underlying(Priority::Critical); ++m_priority, m_job = 0) {
            if (!walk(cutoff, budget, expired)) {
                save();
                return false;
            }
        }
        m_endedAt = m_tx.now;
        if (m_passed >= FewEnoughToPassAgain)
            save();
        else if (m_isStored)
            m_tx.db.run("DELETE FROM sweeps WHERE queue = ? AND state = ?", m_queue, m_state);
        return true;
    }

private:
    static constexpr qint64 FewEnoughToPassAgain = 500;
    static constexpr auto RestForEachPassed = 1ms;

    bool walk(Instant cutoff, qsizetype &budget, QList<JobId> &expired)
    {
        for (Query rows = m_tx.db.query("SELECT id, created_at, finished_at FROM jobs "
                                        "WHERE queue = ? AND state = ? AND priority = ? AND id > ? ORDER BY id",
                                        m_queue, m_state, m_priority, m_job);
             rows.next();) {
            if (const auto createdAt = rows.at<Instant>(1); createdAt > cutoff) {
                m_earliest = std::min(m_earliest, createdAt);
                break;
            }
            if (budget == 0)
                return false;
            --budget;
            m_job = rows.at<JobId>(0);
            if (const auto finishedAt = rows.at<Instant>(2); finishedAt <= cutoff) {
                expired << m_job;
            } else {
                ++m_passed;
                m_earliest = std::min(m_earliest, finishedAt);
            }
        }
        return true;
    }

    void startOver()
    {
        m_priority = 0;
        m_job = m_passed = 0;
        m_earliest = m_tx.now;
        m_endedAt.reset();
    }

    void save()
    {
        m_tx.db.run("INSERT OR REPLACE INTO sweeps VALUES (?, ?, ?, ?, ?, ?, ?)", m_queue, m_state, m_priority, m_job,
                    m_passed, m_earliest, m_endedAt);
    }

    Transaction &m_tx;
    const QString m_queue;
    const JobState m_state;
    bool m_isStored = false;
    int m_priority = 0;
    JobId m_job = 0;
    qint64 m_passed = 0;
    Instant m_earliest = m_tx.now;
    std::optional<Instant> m_endedAt;
};

} // namespace

void purgeJobs(Transaction &tx, std::span<const JobId> ids)
{
    if (ids.empty())
        return;
    tx.countEach(ids, -1);
    for (const char *rows :
         {"attempts WHERE job", "logs WHERE job", "progress WHERE job", "stop_requests WHERE job", "jobs WHERE id"})
        tx.db.run(std::string("DELETE FROM ") + rows + " IN (SELECT value FROM json_each(?))", ids);
}

void purgeEarlierRoutineJobs(Transaction &tx, const QString &queue, const QByteArray &key)
{
    // Earlier calls have cleared what lies further back, so a look at the newest few is enough.
    QList<JobId> ids;
    for (const JobState state : {JobState::Done, JobState::Failed}) {
        ids +=
            tx.db.column<JobId>("SELECT id FROM (SELECT id, result FROM jobs WHERE queue = ? AND key = ? AND state = ? "
                                "ORDER BY id DESC LIMIT 50) WHERE result IS NULL",
                                queue, key, state);
    }
    if (!ids.isEmpty())
        ids.erase(std::ranges::max_element(ids));
    purgeJobs(tx, ids);
}

void saveKeepPeriod(Transaction &tx, const QString &queue, Duration period, bool isStated)
{
    tx.db.run("INSERT INTO keep_periods VALUES (?1, ?2) "
              "ON CONFLICT DO UPDATE SET period = ?2 WHERE period < ?2 OR period > ?2 AND ?3",
              queue, period, isStated);
}

bool pruneJobs(Transaction &tx)
{
    const std::optional<AuditRecord> undoable = oldestActionToKeep(tx.db, tx.now);
    const qint64 forgotten =
        tx.db.run("DELETE FROM undo WHERE (action, job) IN (SELECT action, job FROM undo WHERE action < ? LIMIT ?)",
                  undoable ? undoable->id : std::numeric_limits<ActionId>::max(), PrunedAtOnce);
    tx.db.run("DELETE FROM audit WHERE id IN (SELECT id FROM audit ORDER BY id LIMIT 100) AND at < ?",
              tx.now - AuditLifetime);

    forgetOldWork(tx.db, tx.now);

    QList<JobId> expired;
    bool isSwept = true;
    for (Query groups = tx.db.query(
             "SELECT queue, state, period FROM counts LEFT JOIN keep_periods USING (queue) "
             "WHERE jobs > 0 AND (state = {deleted} OR state IN ({done}, {cancelled}) AND period NOT NULL)");
         isSwept && groups.next();) {
        const auto state = groups.at<JobState>(1);
        const Instant cutoff = state != JobState::Deleted ? tx.now - groups.at<Duration>(2)
                               : undoable                 ? undoable->at - 1ms
                                                          : tx.now;
        isSwept = Sweep(tx, groups.at<QString>(0), state).collect(cutoff, PrunedAtOnce - expired.size(), expired);
    }
    purgeJobs(tx, expired);
    return !isSwept || forgotten == PrunedAtOnce;
}

} // namespace quayside
