#include "core/nsq/nsq_plan.h"

#include "core/engine/threaded_handler.h"
#include "core/jobs/pruning.h"
#include "core/nsq/cluster/cluster_watch.h"
#include "core/nsq/cluster/taking_snapshots.h"
#include "core/nsq/intake/subscriber.h"

namespace quayside::nsq {
namespace {

/// A server that is down is the sample's finding, and no failure of its job.
Result<Outcome> takeSample(Run &run, const ClusterSettings &cluster, const Alerts &alerts, Snapshot &last)
{
    const QList<Node> remembered = TRY(rememberedNodes(run.context()->store, cluster));
    Snapshot snapshot = takeSnapshot(cluster, remembered, run.cancelToken());
    TRY(run.cancelToken().check());
    snapshot.compareWith(last);
    last = snapshot;

    Outcome outcome = Outcome::done();
    outcome.alsoCommit = [cluster, alerts, snapshot](Transaction &tx, JobState) {
        watchCluster(tx, alerts, cluster, snapshot);
    };
    return outcome;
}

void addSampling(Plan &plan, const ClusterSettings &cluster, const Alerts &alerts)
{
    const Schedule schedule{
        {PauseKind::Schedule, u"(nsq)"_s}, cluster.sampleEvery, SampleQueue, Priority::Normal, "{}", true};
    plan.schedules << schedule;
    plan.handlers[SampleQueue] = makeThreadedHandler(1, [cluster, alerts, last = Snapshot()](Run &run) mutable {
        return Outcome::of(takeSample(run, cluster, alerts, last));
    });
    plan.chores << Chore{cluster.sampleEvery, [key = schedule.job().key](Transaction &tx) {
                             purgeEarlierRoutineJobs(tx, SampleQueue, key);
                             return false;
                         }};
}

void addSubscriptions(Plan &plan, const Settings &settings)
{
    QMap<QString, QList<Subscription>> sharingSlots;
    QMap<QString, QList<StartSource>> byQueue;
    const auto add = [&](const Subscription &subscription, const SlotTurn &turn) {
        byQueue[subscription.queue] << subscriptionSource(settings.cluster, subscription,
                                                          plan.policies.of(subscription.queue), turn);
    };
    for (const Subscription &subscription : settings.subscriptions) {
        if (subscription.ack == Ack::Stored)
            add(subscription, {});
        else
            sharingSlots[subscription.queue] << subscription;
    }
    for (const QList<Subscription> &sharers : std::as_const(sharingSlots)) {
        QList<SlotTurn> turns = SlotTurn::sharedAmong(int(sharers.size()));
        for (const Subscription &subscription : sharers)
            add(subscription, turns.takeFirst());
    }
    for (const auto &[queue, starts] : byQueue.asKeyValueRange())
        plan.sources[queue] = std::make_shared<QList<StartSource>>(starts);
}

} // namespace

void addToPlan(Plan &plan, const Settings &settings, const Alerts &alerts)
{
    if (!settings.cluster.isSet())
        return;
    addSubscriptions(plan, settings);
    addSampling(plan, settings.cluster, alerts);
}

} // namespace quayside::nsq
