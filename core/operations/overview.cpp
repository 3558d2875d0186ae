#include "core/operations/overview.h"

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
        }
    }));
    return overview;
}

} // namespace quayside
