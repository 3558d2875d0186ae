#pragma once

// What operators do to jobs. An action on many is applied in pieces, each a transaction of its own.

#include "core/jobs/audit.h"

namespace quayside {

enum class ActionKind { Retry, Cancel, Delete, Release, SetPriority, RunNow };

inline constexpr auto ActionNames = namesFor<ActionKind>("retry", "cancel", "delete", "release", "priority", "hasten");

struct Action
{
    ActionKind kind = ActionKind::Retry;
    Priority priority = Priority::Normal; ///< For SetPriority.
};

bool appliesTo(ActionKind kind, JobState state);

struct Applied
{
    QList<JobId> changed;
    QList<JobId> stopping; ///< Running, and asked to stop. Each becomes cancelled unless it finishes first.
    qint64 twins = 0;      ///< Not retried, because an unfinished job has their key.
};

/// Applies the action to those of `ids` that are in a state for it. None may be named twice. `id` is its audit
/// record.
Applied applyAction(Transaction &tx, ActionId id, Action action, std::span<const JobId> ids);

/// The newest action that changed jobs, unless it has been undone.
std::optional<ActionId> undoableAction(Database &db);
bool canUndo(Database &db, ActionId id);
/// Earlier ones can no longer be undone.
std::optional<AuditRecord> oldestActionToKeep(Database &db, Instant now);
/// Takes back a piece of the action, for the jobs that have not moved since. Nothing once no piece is left.
std::optional<QList<JobId>> undoPiece(Transaction &tx, ActionId id);

} // namespace quayside
