#pragma once

#include "core/operations/feed_views.h"
#include "core/operations/status.h"

namespace quayside {

struct Overview
{
    QList<QueueView> queues;
    QList<BrandView> brands;
    QList<Alert> ongoingAlerts;
};

Result<Overview> overviewOf(Workspace &workspace);

} // namespace quayside
