#include "core/operations/overview.h"

#include "core/operations/nsq/nsq_views.h"

namespace quayside {

Result<Overview> overviewOf(Workspace &workspace)
{
    Overview overview{TRY(listQueues(workspace)), TRY(listBrands(workspace)), TRY(listCampaigns(workspace))};
    TRY(workspace.store().read([&](Database &db) {
        overview.ongoingAlerts = ongoingAlerts(db);
        for (const QString &name : nsq::sampledNames(db)) {
            const Instant lately = workspace.store().clock().now() - 2min;
            for (const nsq::Sample &sample :
                 nsq::samplesOf(db, name.section(u'/', 0, 0), name.section(u'/', 1), lately, 1s))
                overview.channels[name] = sample;
            overview.queuesOfChannels[name] =
                queueOfTopic(workspace, name.section(u'/', 0, 0), name.section(u'/', 1)).value_or(QString());
        }
        for (const QueueView &queue : std::as_const(overview.queues)) {
            for (const JobState state : {JobState::Retrying, JobState::Held, JobState::Failed}) {
                if (queue.status.counts[state] == 0)
                    continue;
                for (const JobId id : findJobs(db, {queue.policy.name, {state}}, 1))
                    overview.troubledJobs[{queue.policy.name, state}] = *loadJob(db, id, 0);
            }
        }
    }));
    return overview;
}

} // namespace quayside
