#include "core/jobs/actions.h"

#include "core/jobs/lanes.h"

#include <QSet>

namespace quayside {
namespace {

const std::string AmongIds = " WHERE id IN (SELECT value FROM json_each(?1))";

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
    Applied applied;
    QSet<std::pair<QString, QByteArray>> revivedKeys;
    const auto takesKey = [&](const QString &queue, const QByteArray &key) {
        const qsizetype before = revivedKeys.size();
        revivedKeys.insert({queue, key});
        return revivedKeys.size() > before
               && !tx.db.exists("SELECT 1 FROM jobs WHERE queue = ? AND key = ? AND state <= {held}", queue, key);
    };
    QMap<JobState, QList<JobId>> byNewState;
    QList<JobId> inLanes;
    for (Query rows = tx.db.query("SELECT id, state, queue, key, lane NOT NULL FROM jobs" + AmongIds, ids);
         rows.next();) {
        JobId job = 0;
        JobState state{};
        QString queue;
        QByteArray key;
        bool hasLane = false;
        rows.into(job, state, queue, key, hasLane);
        if (!appliesTo(action.kind, state))
            continue;
        if (action.kind == ActionKind::Retry && !isUnfinished(state) && !key.isEmpty() && !takesKey(queue, key)) {
            ++applied.twins;
        } else if (state == JobState::Running) {
            applied.stopping << job;
        } else {
            const JobState next = stateAfter(action.kind, state, hasLane);
            tx.countMove(queue, state, next);
            byNewState[next] << job;
            applied.changed << job;
            if (hasLane)
                inLanes << job;
        }
    }

    const QList<JobId> touched = applied.changed + applied.stopping;
    const qint64 noted =
        tx.db.run("INSERT OR IGNORE INTO undo SELECT ?2, id, iif(state = {running}, {waiting}, state), "
                  "priority, forgiven, due_at, finished_at FROM jobs"
                      + AmongIds,
                  std::span(touched), id);
    tx.db.run("UPDATE audit SET jobs = jobs + ? WHERE id = ?", noted, id);
    for (const JobId job : applied.stopping)
        tx.db.run("INSERT OR REPLACE INTO stop_requests VALUES (?, ?)", job, id);

    for (const auto &[state, jobs] : byNewState.asKeyValueRange()) {
        tx.db.run("UPDATE OR FAIL jobs SET token = -?2, " + changeMadeBy(action.kind) + AmongIds,
                  std::span<const JobId>(jobs), id, tx.now, action.priority, state);
    }
    settleLanesOf(tx, inLanes);
    return applied;
}

std::optional<ActionId> undoableAction(Database &db)
{
    const auto newest = db.value<ActionId>("SELECT max(action) FROM undo");
    const bool isOvertaken = db.exists("SELECT 1 FROM audit WHERE id > ? AND action = 'undo'", newest);
    return isOvertaken ? std::nullopt : newest;
}

std::optional<QList<JobId>> undoPiece(Transaction &tx, ActionId id)
{
    const auto piece = tx.db.column<JobId>("SELECT job FROM undo WHERE action = ? ORDER BY job LIMIT 5000", id);
    if (piece.isEmpty())
        return std::nullopt;

    // A claim or a later action replaces the token, so a job that still has this one has not moved.
    auto unmoved = tx.db.column<JobId>("SELECT id FROM jobs" + AmongIds + " AND token = -?2", std::span(piece), id);
    tx.countEach(unmoved, -1);
    tx.db.run("UPDATE OR FAIL jobs SET token = NULL, (state, priority, forgiven, due_at, finished_at) = ("
              "SELECT iif(jobs.lane NOT NULL AND state <= {following}, {following}, state), priority, forgiven, "
              "due_at, finished_at FROM undo WHERE action = ?2 AND job = jobs.id)"
                  + AmongIds,
              std::span<const JobId>(unmoved), id);
    tx.countEach(unmoved, 1);
    settleLanesOf(tx, unmoved);
    tx.db.run("DELETE FROM undo WHERE action = ? AND job <= ?", id, piece.last());
    return unmoved;
}

} // namespace quayside
