#include "core/jobs/pieces.h"

#include "core/jobs/id_runs.h"

namespace quayside {

std::span<const JobId> firstPiece(Database &db, std::span<const JobId> ids)
{
    constexpr size_t MostJobs = 10'000;
    qint64 room = qint64(8) << 20;
    size_t taken = 0;
    forEachIdRun(ids.first(std::min(ids.size(), MostJobs)), [&](JobId first, JobId last) {
        if (room <= 0)
            return;
        for (Query rows = db.query("SELECT id, payload, result FROM jobs WHERE id BETWEEN ? AND ?", first, last);
             room > 0 && rows.next();) {
            room -= rows.bytes(1).size() + rows.bytes(2).size();
            if (room <= 0)
                last = rows.at<JobId>(0);
        }
        taken += size_t(last - first + 1);
    });
    return ids.first(taken);
}

} // namespace quayside
