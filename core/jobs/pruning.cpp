#include "core/jobs/pruning.h"

#include "core/jobs/actions.h"

namespace quayside {
namespace {

constexpr qsizetype PrunedAtOnce = 2000;
constexpr auto UndoLifetime = 24h;
constexpr std::chrono::days AuditLifetime{400};

/// Ids follow the order of creation, so the walk can end at the first job that is too young to have finished in time.
void collectExpired(Database &db, const QString &queue, JobState state, Instant cutoff, QList<JobId> &ids)
{
    for (const Priority priority : PriorityNames.values()) {
        Query rows = db.query("SELECT id, created_at, finished_at FROM jobs "
                              "WHERE queue = ? AND state = ? AND priority = ? ORDER BY id",
                              queue, state, priority);
        while (ids.size() < PrunedAtOnce && rows.next() && rows.at<Instant>(1) <= cutoff) {
            if (rows.at<Instant>(2) <= cutoff)
                ids << rows.at<JobId>(0);
        }
    }
}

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

bool pruneJobs(Transaction &tx, const std::function<Duration(const QString &queue)> &keepFor)
{
    const std::optional<ActionId> last = undoableAction(tx.db);
    const auto lastAt = tx.db.value<Instant>("SELECT at FROM audit WHERE id = ?", last);
    const bool canUndo = lastAt > tx.now - UndoLifetime;
    const qint64 forgotten =
        tx.db.run("DELETE FROM undo WHERE (action, job) IN (SELECT action, job FROM undo WHERE action < ? LIMIT ?)",
                  canUndo ? *last : std::numeric_limits<ActionId>::max(), PrunedAtOnce);
    tx.db.run("DELETE FROM audit WHERE id IN (SELECT id FROM audit ORDER BY id LIMIT 100) AND at < ?",
              tx.now - AuditLifetime);

    forgetOldWork(tx.db, tx.now);

    QList<JobId> expired;
    for (Query groups = tx.db.query("SELECT queue, state FROM counts "
                                    "WHERE jobs > 0 AND state IN ({done}, {cancelled}, {deleted})");
         groups.next();) {
        const auto queue = groups.at<QString>(0);
        const auto state = groups.at<JobState>(1);
        const Instant deletedCutoff = canUndo ? *lastAt - 1ms : tx.now;
        collectExpired(tx.db, queue, state, state == JobState::Deleted ? deletedCutoff : tx.now - keepFor(queue),
                       expired);
    }
    purgeJobs(tx, expired);
    return expired.size() == PrunedAtOnce || forgotten == PrunedAtOnce;
}

} // namespace quayside
