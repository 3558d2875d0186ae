#include "core/alerts/queue_watch.h"

#include "core/handlers/http_handler.h"
#include "core/jobs/counts.h"
#include "core/jobs/pruning.h"
#include "core/jobs/search/queries.h"

namespace quayside {

void reportFailedJob(Transaction &tx, const Alerts &alerts, const FailedJob &job)
{
    // An alert about a failed alert may fail too. As a lasting state it is raised once, which ends the chain.
    if (Alerts::isDelivery(tx.db, job.id)) {
        alerts.raise(tx, {{AlertKind::Undelivered, job.queue},
                          Tr::tr("Alerts cannot be delivered through %1").arg(job.queue),
                          job.error,
                          job.id});
    } else {
        alerts.report(tx,
                      {{AlertKind::Failed, job.queue}, Tr::tr("A job failed in %1").arg(job.queue), job.error, job.id});
    }
}

namespace {

void watchHeldJobs(Transaction &tx, const Alerts &alerts, const QString &queue, const StateCounts &counts)
{
    const AlertKey key{AlertKind::Held, queue};
    if (counts[JobState::Held] == 0) {
        alerts.clear(tx, key, Tr::tr("No job is held in %1 any more").arg(queue));
    } else if (!Alerts::isHoldReported(tx.db, queue)) {
        const JobId id = findJobs(tx.db, {.queue = queue, .states = {JobState::Held}}, 1).value(0);
        alerts.raise(tx, {key, Tr::tr("A job in %1 is held for a decision").arg(queue),
                          loadJob(tx.db, id, 0).value_or(Job()).error, id});
    }
}

void watchQueue(Transaction &tx, const Alerts &alerts, const QueuePolicy &policy, const StateCounts &counts)
{
    const QString &queue = policy.name;
    const bool isWatched =
        policy.late > 0ms && counts[JobState::Waiting] > 0 && !isPaused(tx.db, {PauseKind::Queue, queue});
    const Duration waited = isWatched ? tx.now - oldestDueTime(tx.db, queue).value_or(tx.now) : 0ms;
    if (waited > policy.late) {
        alerts.raise(tx, {{AlertKind::Late, queue},
                          Tr::tr("The queue %1 is falling behind").arg(queue),
                          Tr::tr("It has %n waiting job(s), and the oldest has been due for %1.", nullptr,
                                 int(counts[JobState::Waiting]))
                              .arg(formatDuration(waited))});
    } else if (waited <= policy.late / 2) { // The gap keeps a queue at the limit from raising and clearing by turns.
        alerts.clear(tx, {AlertKind::Late, queue}, Tr::tr("The queue %1 is no longer behind").arg(queue));
    }
    watchHeldJobs(tx, alerts, queue, counts);
    if (counts[JobState::Failed] == 0)
        alerts.clear(tx, {AlertKind::Undelivered, queue}, Tr::tr("No undelivered alerts are left in %1").arg(queue));
}

/// Those with jobs that may be in trouble, and those with an alert to clear, which may have been renamed or removed.
QStringList queuesToWatch(Database &db, const QMap<QString, StateCounts> &counts)
{
    QStringList queues;
    for (const auto &[queue, jobs] : counts.asKeyValueRange()) {
        if (jobs[JobState::Waiting] + jobs[JobState::Held] > 0)
            queues << queue;
    }
    for (const Alert &alert : ongoingAlerts(db)) {
        if (QList{AlertKind::Late, AlertKind::Held, AlertKind::Undelivered}.contains(alert.key.kind))
            queues << alert.key.subject;
    }
    queues.removeDuplicates();
    return queues;
}

void addHeartbeat(Plan &plan, const Secret &url)
{
    const Schedule schedule{
        {PauseKind::Schedule, u"(heartbeat)"_s}, 1min, HeartbeatQueue, Priority::Normal, "{}", true};
    plan.schedules << schedule;
    plan.handlers[HeartbeatQueue] =
        makeHttpHandler({.url = url, .sendsPayload = false}, plan.policies.of(HeartbeatQueue));
    plan.chores << Chore{1min, [key = schedule.job().key](Transaction &tx) {
                             purgeEarlierRoutineJobs(tx, HeartbeatQueue, key);
                             return false;
                         }};
}

} // namespace

void addQueueWatch(Plan &plan, const Alerts &alerts, const AlertSettings &settings)
{
    plan.onJobFailed = [alerts](Transaction &tx, const FailedJob &job) { reportFailedJob(tx, alerts, job); };
    plan.chores << Chore{5s, [alerts, policies = plan.policies](Transaction &tx) {
                             const QMap<QString, StateCounts> counts = countJobs(tx.db);
                             for (const QString &queue : queuesToWatch(tx.db, counts))
                                 watchQueue(tx, alerts, policies.of(queue), counts.value(queue));
                             alerts.sendDigests(tx);
                             return false;
                         }};
    if (settings.heartbeat.isSet())
        addHeartbeat(plan, settings.heartbeat);
}

} // namespace quayside
