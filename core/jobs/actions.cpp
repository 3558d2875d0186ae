#include "core/jobs/actions.h"

#include "core/jobs/id_runs.h"
#include "core/jobs/lanes.h"
#include "core/jobs/pieces.h"
#include "core/jobs/push.h"

#include <QSet>

namespace quayside {
namespace {

/// The SET clause of an action, with the time as ?3, the priority as ?4, and the state from stateAfter() as ?5.
std::string changeMadeBy(ActionKind kind)
{
    switch (kind) {
    case ActionKind::Retry:
    case ActionKind::Release:
        return "state = ?5, due_at = ?3, finished_at = NULL, forgiven = iif(state = {retrying}, forgiven, attempts)";
    case ActionKind::Cancel:
    case ActionKind::Delete:
        return "state = ?5, finished_at = ?3";
    case ActionKind::SetPriority:
        return "state = ?5, priority = ?4";
    case ActionKind::RunNow:
        return "state = ?5, due_at = ?3";
    }
    return {};
}

/// A job that rejoins its lane follows, until the lane is settled.
JobState stateAfter(ActionKind kind, JobState state, bool hasLane)
{
    switch (kind) {
    case ActionKind::Retry:
    case ActionKind::Release:
        return hasLane ? JobState::Following : JobState::Waiting;
    case ActionKind::Cancel:
        return JobState::Cancelled;
    case ActionKind::Delete:
        return JobState::Deleted;
    case ActionKind::RunNow:
        return JobState::Waiting;
    case ActionKind::SetPriority:
        break;
    }
    return state;
}

/// Applies one action to one piece of its jobs.
class PieceOfAction
{
public:
    PieceOfAction(Transaction &tx, ActionId id, Action action) : m_tx(tx), m_id(id), m_action(action) {}

    Applied applyTo(std::span<const JobId> ids)
    {
        forEachIdRun(ids, [&](JobId first, JobId last) { sortOut(first, last); });
        noteForUndo(m_applied.changed + m_applied.stopping);
        for (const JobId job : std::as_const(m_applied.stopping))
            m_tx.db.run("INSERT OR REPLACE INTO stop_requests VALUES (?, ?)", job, m_id);
        for (const auto &[state, jobs] : m_byNewState)
            change(jobs, state);
        settleLanesOf(m_tx, m_inLanes);
        return m_applied;
    }

private:
    void sortOut(JobId first, JobId last)
    {
        for (Query rows = m_tx.db.query(
                 "SELECT id, state, queue, key, lane NOT NULL FROM jobs WHERE id BETWEEN ? AND ?", first, last);
             rows.next();) {
            JobId job = 0;
            JobState state{};
            QString queue;
            QByteArray key;
            bool hasLane = false;
            rows.into(job, state, queue, key, hasLane);
            if (!appliesTo(m_action.kind, state))
                continue;
            if (m_action.kind == ActionKind::Retry && !isUnfinished(state) && !key.isEmpty() && !takeKey(queue, key)) {
                ++m_applied.twins;
            } else if (state == JobState::Running) {
                m_applied.stopping << job;
            } else {
                const JobState next = stateAfter(m_action.kind, state, hasLane);
                m_tx.countMove(queue, state, next);
                m_byNewState[next] << job;
                m_applied.changed << job;
                if (hasLane)
                    m_inLanes << job;
            }
        }
    }

    bool takeKey(const QString &queue, const QByteArray &key)
    {
        const qsizetype before = m_revivedKeys.size();
        m_revivedKeys.insert({queue, key});
        return m_revivedKeys.size() > before && !holderOfKey(m_tx.db, queue, key);
    }

    void noteForUndo(const QList<JobId> &jobs)
    {
        qint64 noted = 0;
        forEachIdRun(jobs, [&](JobId first, JobId last) {
            noted += m_tx.db.run("INSERT OR IGNORE INTO undo SELECT ?, id, iif(state = {running}, {waiting}, state), "
                                 "priority, forgiven, due_at, finished_at FROM jobs WHERE id BETWEEN ? AND ?",
                                 m_id, first, last);
        });
        m_tx.db.run("UPDATE audit SET jobs = jobs + ? WHERE id = ?", noted, m_id);
    }

    void change(const QList<JobId> &jobs, JobState state)
    {
        const std::string sql =
            "UPDATE OR FAIL jobs SET token = -?6, " + changeMadeBy(m_action.kind) + " WHERE id BETWEEN ?1 AND ?2";
        forEachIdRun(jobs, [&](JobId first, JobId last) {
            m_tx.db.run(sql, first, last, m_tx.now, m_action.priority, state, m_id);
        });
    }

    Transaction &m_tx;
    const ActionId m_id;
    const Action m_action;
    Applied m_applied;
    QSet<std::pair<QString, QByteArray>> m_revivedKeys;
    std::map<JobState, QList<JobId>> m_byNewState;
    QList<JobId> m_inLanes;
};

/// A claim or a later action replaces the token, so a job that still has this action's has not moved. One whose key
/// another job has taken meanwhile cannot come back.
QList<JobId> undoableJobs(Database &db, ActionId id, JobId last)
{
    QList<JobId> jobs;
    for (Query rows = db.query("SELECT id, queue, key, key NOT NULL AND undo.state <= {held} AND jobs.state > {held} "
                               "FROM undo CROSS JOIN jobs ON id = job WHERE action = ?1 AND job <= ?2 AND token = -?1",
                               id, last);
         rows.next();) {
        if (!rows.at<bool>(3) || !holderOfKey(db, rows.at<QString>(1), rows.at<QByteArray>(2)))
            jobs << rows.at<JobId>(0);
    }
    return jobs;
}

} // namespace

bool appliesTo(ActionKind kind, JobState state)
{
    switch (kind) {
    case ActionKind::Retry:
        return state == JobState::Failed || state == JobState::Cancelled || state == JobState::Retrying;
    case ActionKind::Cancel:
        return isUnfinished(state);
    case ActionKind::Delete:
        return state != JobState::Deleted;
    case ActionKind::Release:
        return state == JobState::Held;
    case ActionKind::RunNow:
        return state == JobState::Scheduled || state == JobState::Retrying;
    case ActionKind::SetPriority:
        return state != JobState::Running && state != JobState::Done && state != JobState::Deleted;
    }
    return false;
}

Applied applyAction(Transaction &tx, ActionId id, Action action, std::span<const JobId> ids)
{
    return PieceOfAction(tx, id, action).applyTo(ids);
}

std::optional<ActionId> undoableAction(Database &db)
{
    const auto newest = db.value<ActionId>("SELECT max(action) FROM undo");
    const bool isOvertaken = db.exists("SELECT 1 FROM audit WHERE id > ? AND action = 'undo'", newest);
    return isOvertaken ? std::nullopt : newest;
}

bool canUndo(Database &db, ActionId id)
{
    return db.exists("SELECT 1 FROM undo WHERE action = ?", id);
}

std::optional<AuditRecord> oldestActionToKeep(Database &db, Instant now)
{
    // Each can be undone for an hour, whatever others have done since, and the last for a day.
    const std::optional<ActionId> last = undoableAction(db);
    for (ActionId id = 0; const auto next = db.value<ActionId>("SELECT min(action) FROM undo WHERE action > ?", id);) {
        id = *next;
        if (AuditRecord action = auditRecords(db, 1, id).value(0); action.at > now - (id == last ? 24h : 1h))
            return action;
    }
    return std::nullopt;
}

std::optional<QList<JobId>> undoPiece(Transaction &tx, ActionId id)
{
    const auto left = tx.db.column<JobId>("SELECT job FROM undo WHERE action = ? ORDER BY job LIMIT 5000", id);
    if (left.isEmpty())
        return std::nullopt;
    const JobId last = firstPiece(tx.db, left).back();

    QList<JobId> unmoved = undoableJobs(tx.db, id, last);
    tx.countEach(unmoved, -1);
    forEachIdRun(unmoved, [&](JobId from, JobId to) {
        tx.db.run("UPDATE OR FAIL jobs SET token = NULL, (state, priority, forgiven, due_at, finished_at) = ("
                  "SELECT iif(jobs.lane NOT NULL AND state <= {following}, {following}, state), priority, forgiven, "
                  "due_at, finished_at FROM undo WHERE action = ? AND job = jobs.id) WHERE id BETWEEN ? AND ?",
                  id, from, to);
    });
    tx.countEach(unmoved, 1);
    settleLanesOf(tx, unmoved);
    tx.db.run("DELETE FROM undo WHERE action = ? AND job <= ?", id, last);
    return unmoved;
}

} // namespace quayside
