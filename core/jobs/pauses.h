#pragma once

#include "core/jobs/store/transaction.h"

namespace quayside {

/// The numbers are stored.
enum class PauseKind { Queue, Brand, Schedule, Campaign };

inline constexpr auto PauseKindNames = namesFor<PauseKind>("queue", "brand", "schedule", "campaign");

struct Pausable
{
    PauseKind kind = PauseKind::Queue;
    QString name;
};

/// A queue is also paused while everything is.
bool isPaused(Database &db, const Pausable &what);
void setPaused(Transaction &tx, const Pausable &what, bool paused);

// "Everything is paused" is one fact, so it holds for queues that nobody has named yet, and whatever the settings say.
// No job starts, and no schedule or subscription brings one, except for the queues that were since resumed by name.

bool isEverythingPaused(Database &db);
/// Whether that pause covers this queue, and so its sources.
bool isPausedWithEverything(Database &db, const QString &queue);
/// Resuming also ends each queue's own pause.
void setEverythingPaused(Transaction &tx, bool paused);

void renameQueueInPauses(Transaction &tx, const QString &from, const QString &to);

} // namespace quayside
