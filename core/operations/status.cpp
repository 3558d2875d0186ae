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
        const QMap<QString, StateCounts> counts = countJobs(db);
        for (const QString &queue : settings->policies.all().keys() + counts.keys()) {
            if (settings->policies.contains(queue) || counts[queue].total() > 0)
                status.queues[queue] = {counts[queue], isPaused(db, {PauseKind::Queue, queue}),
                                        oldestDueTime(db, queue)};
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
            views << ScheduleView{schedule, status};
        }
        return views;
    });
}

Result<QList<AlertRecord>> listAlerts(Workspace &workspace, int limit)
{
    return workspace.store().read([&](Database &db) { return alertRecords(db, limit); });
}

} // namespace quayside
