#include "core/jobs/amendments.h"

namespace quayside {

QList<JobId> cancelThoseIn(Transaction &tx, JobState state, std::span<const JobId> jobs, const QString &reason)
{
    QList<JobId> found = tx.db.column<JobId>(
        "SELECT id FROM jobs WHERE id IN (SELECT value FROM json_each(?)) AND +state = ?", jobs, state);
    const std::span<const JobId> ids = found;
    tx.countEach(ids, -1);
    tx.db.run(
        "UPDATE jobs SET state = {cancelled}, finished_at = ?, error = ? WHERE id IN (SELECT value FROM json_each(?))",
        tx.now, reason, ids);
    tx.countEach(ids, 1);
    return found;
}

void addToError(Transaction &tx, JobId job, const QString &sentence)
{
    tx.db.run("UPDATE jobs SET error = ltrim(coalesce(error, '') || ' ' || ?) "
              "WHERE id = ? AND state IN ({cancelled}, {failed})",
              sentence, job);
}

void setInPayloads(Transaction &tx, std::span<const JobId> jobs, const QString &member, const QString &text)
{
    tx.db.run("UPDATE jobs SET payload = json_set(payload, '$.' || ?2, ?3) "
              "WHERE id IN (SELECT value FROM json_each(?1)) AND payload ->> ?2 != ?3",
              jobs, member, text);
}

} // namespace quayside
