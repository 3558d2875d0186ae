#include "core/jobs/search/keys.h"

namespace quayside {
namespace {

const std::string InKeyRange = " FROM jobs INDEXED BY jobs_by_key WHERE queue = ? AND key >= ? AND key < ? ";

/// The first key that comes after all those with the prefix.
QByteArray keyAfter(const QByteArray &prefix)
{
    return prefix.chopped(1) + char(prefix.back() + 1);
}

} // namespace

std::optional<JobId> newestJobWithKey(Database &db, const QString &queue, const QByteArray &key, JobState lastState)
{
    return db.value<JobId>("SELECT max(id) FROM jobs WHERE queue = ? AND key = ? AND +state <= ?", queue, key,
                           lastState);
}

QList<JobId> KeyFamily::jobsIn(Database &db, std::span<const JobState> states, int limit) const
{
    int wanted = 0;
    for (const JobState state : states)
        wanted |= 1 << std::to_underlying(state);
    return db.column<JobId>("SELECT id" + InKeyRange + "AND (1 << state) & ? LIMIT ?", queue, prefix, keyAfter(prefix),
                            wanted, limit);
}

QMap<JobState, qint64> KeyFamily::count(Database &db) const
{
    QMap<JobState, qint64> counts;
    for (Query rows = db.query("SELECT state, count(*)" + InKeyRange + "AND state != {deleted} GROUP BY state", queue,
                               prefix, keyAfter(prefix));
         rows.next();)
        counts[rows.at<JobState>(0)] = rows.at<qint64>(1);
    return counts;
}

} // namespace quayside
