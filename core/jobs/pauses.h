#pragma once

#include "core/jobs/transaction.h"

namespace quayside {

/// The numbers are stored.
enum class PauseKind { Queue, Brand, Schedule, Campaign };

inline constexpr auto PauseKindNames = namesFor<PauseKind>("queue", "brand", "schedule", "campaign");

struct Pausable
{
    PauseKind kind = PauseKind::Queue;
    QString name;
};

inline bool isPaused(Database &db, const Pausable &what)
{
    return db.exists("SELECT 1 FROM pauses WHERE kind = ? AND name = ?", what.kind, what.name);
}

inline void setPaused(Transaction &tx, const Pausable &what, bool paused)
{
    tx.db.run(paused ? "INSERT OR IGNORE INTO pauses VALUES (?, ?)" : "DELETE FROM pauses WHERE kind = ? AND name = ?",
              what.kind, what.name);
}

} // namespace quayside
