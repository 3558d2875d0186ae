#pragma once

#include "core/nsq/cluster/history.h"
#include "core/operations/feed_views.h"
#include "core/operations/message_views.h"
#include "core/operations/status.h"

namespace quayside {

struct Overview
{
    QList<QueueView> queues;
    QList<BrandView> brands;
    QList<CampaignView> campaigns;
    QList<Alert> ongoingAlerts;
    QMap<QString, nsq::Sample> channels; ///< As lately sampled, by "topic" or "topic/channel".
};

Result<Overview> overviewOf(Workspace &workspace);

} // namespace quayside
