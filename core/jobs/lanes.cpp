#include "core/jobs/lanes.h"

namespace quayside {

std::optional<LaneHead> headOfLane(Database &db, const QString &queue, const QByteArray &lane)
{
    Query row = db.query("SELECT id, state FROM jobs INDEXED BY jobs_by_lane "
                         "WHERE queue = ? AND lane = ? AND state <= {following} ORDER BY state LIMIT 1",
                         queue, lane);
    if (!row.next() || row.at<JobState>(1) == JobState::Following)
        return std::nullopt;
    return LaneHead{row.at<JobId>(0), row.at<JobState>(1)};
}

void settleLane(Transaction &tx, const QString &queue, const QByteArray &lane)
{
    JobId follower = 0;
    std::optional<Instant> dueAt;
    // The second test of the state lets SQLite see that the partial index applies.
    if (Query row = tx.db.query("SELECT id, due_at FROM jobs INDEXED BY jobs_by_lane WHERE queue = ? AND lane = ? "
                                "AND state = {following} AND state <= {following} ORDER BY id LIMIT 1",
                                queue, lane);
        row.next()) {
        row.into(follower, dueAt);
    } else {
        return;
    }

    const auto move = [&](JobId id, JobState from, JobState to) {
        tx.db.run("UPDATE jobs SET state = ? WHERE id = ?", to, id);
        tx.countMove(queue, from, to);
    };
    if (const auto head = headOfLane(tx.db, queue, lane)) {
        if (head->state == JobState::Running || head->id < follower)
            return;
        move(head->id, head->state, JobState::Following);
    }
    move(follower, JobState::Following, tx.readyState(dueAt));
}

void settleLanesOf(Transaction &tx, std::span<const JobId> ids)
{
    QList<std::pair<QString, QByteArray>> lanes;
    for (Query rows = tx.db.query("SELECT DISTINCT queue, lane FROM jobs "
                                  "WHERE id IN (SELECT value FROM json_each(?)) AND +lane IS NOT NULL",
                                  ids);
         rows.next();)
        lanes.emplaceBack(rows.at<QString>(0), rows.at<QByteArray>(1));
    for (const auto &[queue, lane] : lanes)
        settleLane(tx, queue, lane);
}

} // namespace quayside
