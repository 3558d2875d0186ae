#include "core/jobs/history.h"

namespace quayside {

void recordWork(Database &db, const QString &queue, const Work &work, Instant now)
{
    if (work.done + work.failed + work.started == 0)
        return;
    db.run("INSERT INTO history VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE SET "
           "done = done + ?3, failed = failed + ?4, started = started + ?5, waited = waited + ?6",
           Instant(std::chrono::floor<std::chrono::minutes>(now)), queue, work.done, work.failed, work.started,
           work.waited);
}

void forgetOldWork(Database &db, Instant now)
{
    db.run("DELETE FROM history WHERE minute < ?", now - 8 * 24h);
}

QMap<Instant, Work> workBetween(Database &db, Instant from, Instant to, Duration step)
{
    const auto stepOf = [&](Instant time) { return time - time.time_since_epoch() % step; };
    QMap<Instant, Work> steps;
    for (Instant time = stepOf(from); time <= to; time += step)
        steps.insert(time, {});
    for (Query rows = db.query("SELECT minute, done, failed, started, waited FROM history WHERE minute BETWEEN ? AND ?",
                               stepOf(from), to);
         rows.next();) {
        Work &sum = steps[stepOf(rows.at<Instant>(0))];
        sum.done += rows.at<qint64>(1);
        sum.failed += rows.at<qint64>(2);
        sum.started += rows.at<qint64>(3);
        sum.waited += rows.at<Duration>(4);
    }
    return steps;
}

QMap<QString, double> recentRates(Database &db, Instant now)
{
    QMap<QString, double> rates;
    for (Query rows = db.query(
             "SELECT queue, sum(done + failed), min(minute) FROM history WHERE minute BETWEEN ? AND ? GROUP BY queue",
             now - 5min, now);
         rows.next();)
        rates[rows.at<QString>(0)] = rows.at<double>(1) * (1.0min / std::max<Duration>(now - rows.at<Instant>(2), 1s));
    return rates;
}

} // namespace quayside
