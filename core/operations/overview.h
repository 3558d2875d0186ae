#pragma once

#include "core/nsq/cluster/history.h"
#include "core/operations/feeds/feed_views.h"
#include "core/operations/messages/message_views.h"
#include "core/operations/status.h"

namespace quayside {

struct Overview
{
    QList<QueueView> queues;
    QList<BrandView> brands;
    QList<CampaignView> campaigns;
    QList<Alert> ongoingAlerts;
    QMap<QString, nsq::Sample> channels;     ///< As lately sampled, by "topic" or "topic/channel".
    QMap<QString, QString> queuesOfChannels; ///< See queueOfTopic().
    /// For each queue, its newest job in each of the states that tell of trouble.
    QMap<std::pair<QString, JobState>, Job> troubledJobs;
};

Result<Overview> overviewOf(Workspace &workspace);

} // namespace quayside
