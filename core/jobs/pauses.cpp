#include "core/jobs/pauses.h"

namespace quayside {
namespace {

// Kinds of rows besides those of PauseKind. The numbers are stored.
constexpr int Everything = -1;
constexpr int ResumedQueue = -2;

bool hasPauseRow(Database &db, auto kind, const QString &name)
{
    return db.exists("SELECT 1 FROM pauses WHERE kind = ? AND name = coalesce(?, '')", kind, name);
}

void setPauseRow(Transaction &tx, auto kind, const QString &name, bool isThere)
{
    tx.db.run(isThere ? "INSERT OR IGNORE INTO pauses VALUES (?, coalesce(?, ''))"
                      : "DELETE FROM pauses WHERE kind = ? AND name = coalesce(?, '')",
              kind, name);
}

} // namespace

bool isPaused(Database &db, const Pausable &what)
{
    return hasPauseRow(db, what.kind, what.name)
           || (what.kind == PauseKind::Queue && isPausedWithEverything(db, what.name));
}

void setPaused(Transaction &tx, const Pausable &what, bool paused)
{
    setPauseRow(tx, what.kind, what.name, paused);
    if (what.kind == PauseKind::Queue)
        setPauseRow(tx, ResumedQueue, what.name, !paused && isEverythingPaused(tx.db));
}

bool isEverythingPaused(Database &db)
{
    return hasPauseRow(db, Everything, {});
}

bool isPausedWithEverything(Database &db, const QString &queue)
{
    return isEverythingPaused(db) && !hasPauseRow(db, ResumedQueue, queue);
}

void setEverythingPaused(Transaction &tx, bool paused)
{
    setPauseRow(tx, Everything, {}, paused);
    tx.db.run("DELETE FROM pauses WHERE kind = ? OR kind = ? AND ?", ResumedQueue, PauseKind::Queue, !paused);
}

void renameQueueInPauses(Transaction &tx, const QString &from, const QString &to)
{
    tx.db.run("UPDATE OR REPLACE pauses SET name = ? WHERE name = ? AND kind IN (?, ?)", to, from, PauseKind::Queue,
              ResumedQueue);
}

} // namespace quayside
