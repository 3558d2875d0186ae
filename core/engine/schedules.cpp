#include "core/engine/schedules.h"

#include "core/jobs/audit.h"
#include "core/jobs/search/keys.h"

namespace quayside {
namespace {

/// A clock that is set back further than this was wrong before, and fixed times may come again.
constexpr auto LargestCorrection = 3h;
constexpr auto LookAgainWhilePaused = 500ms;

struct Ticks
{
    qint64 count = 0;
    Instant nextAt;
};

/// The ticks from `first` up to `now`.
Ticks ticksUntil(const Schedule &schedule, Instant first, Instant now)
{
    if (const auto *every = std::get_if<Duration>(&schedule.timing)) {
        const qint64 count = (now - first) / *every + 1;
        return {count, first + count * *every};
    }
    constexpr qint64 MostCounted = 50'000;
    qint64 count = 0;
    for (Instant tick = first; tick <= now && count < MostCounted; tick = schedule.next(tick))
        ++count;
    return {count, schedule.next(now)};
}

bool followsClockBack(const Schedule &schedule, Duration jump)
{
    const auto *cron = std::get_if<Cron>(&schedule.timing);
    return !cron || cron->isInterval() || jump > LargestCorrection;
}

/// Returns the ticks that were skipped.
qint64 fire(Transaction &tx, const Schedule &schedule, qint64 ticks)
{
    if (isPaused(tx.db, schedule.subject))
        return 0;
    const bool isPushed = pushJob(tx, {schedule.queue, schedule.priority}, schedule.job()).has_value();
    const qint64 skipped = schedule.isRoutine ? 0 : ticks - isPushed;
    if (skipped > 0 && ticks > 1) {
        audit(tx, u"engine"_s, u"skip"_s,
              Tr::tr("%1 missed runs of the schedule %2").arg(skipped).arg(schedule.subject.name));
    }
    return skipped;
}

} // namespace

QString Schedule::rule() const
{
    const auto *cron = std::get_if<Cron>(&timing);
    return cron ? cron->text() : u"every "_s + formatDuration(std::get<Duration>(timing));
}

QString Schedule::inWords() const
{
    const auto *cron = std::get_if<Cron>(&timing);
    return cron ? cron->inWords() : Tr::tr("Every %1").arg(formatDuration(std::get<Duration>(timing)));
}

Instant Schedule::next(Instant after) const
{
    const auto *cron = std::get_if<Cron>(&timing);
    return cron ? cron->next(after) : after + std::get<Duration>(timing);
}

void adoptSchedules(Transaction &tx, const QList<Schedule> &schedules, bool isEngineStart)
{
    auto stored = tx.db.column<QString>("SELECT name FROM schedules");
    for (const Schedule &schedule : schedules) {
        const bool isNew = !stored.removeOne(schedule.id());
        const bool runsNow = schedule.isRoutine && (isNew || isEngineStart);
        tx.db.run("INSERT INTO schedules (name, rule, next_at, checked_at) VALUES (?1, ?2, ?3, ?4) "
                  "ON CONFLICT (name) DO UPDATE SET rule = ?2, next_at = ?3, checked_at = ?4 WHERE rule != ?2 OR ?5",
                  schedule.id(), schedule.rule(), schedule.next(tx.now), tx.now, runsNow);
        if (runsNow && isPausedWithEverything(tx.db, schedule.queue))
            tx.db.run("UPDATE schedules SET next_at = ? WHERE name = ?", tx.now, schedule.id());
        else if (runsNow && !isPaused(tx.db, schedule.subject))
            runScheduleNow(tx, schedule);
    }
    for (const QString &removed : stored)
        tx.db.run("DELETE FROM schedules WHERE name = ?", removed);
}

std::optional<Instant> runDueSchedules(Transaction &tx, const QList<Schedule> &schedules)
{
    std::optional<Instant> soonest;
    for (const Schedule &schedule : schedules) {
        Instant nextAt;
        Instant checkedAt;
        if (Query row = tx.db.query("SELECT next_at, checked_at FROM schedules WHERE name = ?", schedule.id());
            row.next())
            row.into(nextAt, checkedAt);

        const auto advance = [&](Instant to, qint64 skipped) {
            nextAt = to;
            tx.db.run("UPDATE schedules SET next_at = ?, checked_at = ?, skipped = skipped + ? WHERE name = ?", nextAt,
                      tx.now, skipped, schedule.id());
        };
        if (nextAt <= tx.now && isPausedWithEverything(tx.db, schedule.queue)) {
            nextAt = tx.now + LookAgainWhilePaused; // The tick stays due, as it does while no engine runs.
        } else if (nextAt <= tx.now) {
            const Ticks ticks = ticksUntil(schedule, nextAt, tx.now);
            advance(ticks.nextAt, fire(tx, schedule, ticks.count));
        } else if (checkedAt > tx.now && followsClockBack(schedule, checkedAt - tx.now)) {
            advance(schedule.next(tx.now), 0);
        }
        soonest = std::min(nextAt, soonest.value_or(nextAt));
    }
    return soonest;
}

JobId runScheduleNow(Transaction &tx, const Schedule &schedule)
{
    return pushOrHasten(tx, {schedule.queue, schedule.priority}, schedule.job());
}

ScheduleStatus statusOf(Database &db, const Schedule &schedule)
{
    ScheduleStatus status{.isPaused = isPaused(db, schedule.subject)};
    if (Query row = db.query("SELECT next_at, skipped FROM schedules WHERE name = ? AND rule = ?", schedule.id(),
                             schedule.rule());
        row.next())
        row.into(status.nextAt, status.skipped);
    status.lastJob = newestJobWithKey(db, schedule.queue, schedule.job().key);
    return status;
}

} // namespace quayside
