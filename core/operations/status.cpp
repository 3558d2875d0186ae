#include "core/operations/status.h"

#include "core/engine/engine.h"

namespace quayside {

StateCounts Status::countsOf(const QString &queue) const
{
    if (!queue.isEmpty())
        return queues.value(queue).counts;
    StateCounts sum;
    for (const QueueStatus &each : queues) {
        for (const JobState state : VisibleStates)
            sum.add(state, each.counts[state]);
    }
    return sum;
}

Result<Status> statusOf(Workspace &workspace)
{
    const auto settings = workspace.settings();
    Status status{.engine = Engine::runningOn(workspace.store()), .settingsProblem = workspace.settingsProblem()};
    TRY(workspace.store().read([&](Database &db) {
        status.isEverythingPaused = isEverythingPaused(db);
        const QMap<QString, StateCounts> counts = countJobs(db);
        for (const QString &queue : settings->policies.all().keys() + counts.keys()) {
            if (settings->policies.contains(queue) || counts[queue].total() > 0)
                status.queues[queue] = {counts[queue], isPaused(db, {PauseKind::Queue, queue}),
                                        oldestDueTime(db, queue),
                                        settings->policies.contains(queue) && !settings->featureQueues.contains(queue)};
        }
    }));
    return status;
}

Result<QList<ScheduleView>> listSchedules(Workspace &workspace)
{
    const auto settings = workspace.settings();
    return workspace.store().read([&](Database &db) {
        QList<ScheduleView> views;
        for (const Schedule &schedule : settings->schedules) {
            ScheduleStatus status = statusOf(db, schedule);
            status.nextAt = status.nextAt.value_or(schedule.next(workspace.store().clock().now()));
            ScheduleView &view = views.emplaceBack(ScheduleView{schedule, status, {*status.nextAt}});
            while (view.nextRuns.size() < 5)
                view.nextRuns << schedule.next(view.nextRuns.last());
            for (const JobId id : latestJobsWithKey(db, schedule.queue, schedule.job().key, 20))
                view.lastRuns << *loadJob(db, id, 0);
        }
        return views;
    });
}

std::optional<Duration> QueueView::timeToDrain() const
{
    const qint64 waiting = status.counts[JobState::Waiting];
    if (waiting == 0 || jobsAMinute == 0 || status.isPaused)
        return std::nullopt;
    return std::chrono::ceil<std::chrono::seconds>(1min * (double(waiting) / jobsAMinute));
}

Result<QList<QueueView>> listQueues(Workspace &workspace)
{
    const auto settings = workspace.settings();
    const Status status = TRY(statusOf(workspace));
    const QMap<QString, double> rates =
        TRY(workspace.store().read([&](Database &db) { return recentRates(db, workspace.store().clock().now()); }));
    QList<QueueView> views;
    for (const auto &[name, queue] : status.queues.asKeyValueRange())
        views << QueueView{settings->policies.of(name), queue, settings->featureQueues.contains(name),
                           settings->hasHandler(name), rates.value(name)};
    return views;
}

Result<QMap<Instant, Work>> historyOf(Workspace &workspace, Duration span, Duration step)
{
    const Instant now = workspace.store().clock().now();
    return workspace.store().read([&](Database &db) { return workBetween(db, now - span, now, step); });
}

Result<QList<AlertRecord>> listAlerts(Workspace &workspace, int limit, qint64 newerThan)
{
    return workspace.store().read([&](Database &db) { return alertRecords(db, limit, newerThan); });
}

} // namespace quayside
