#include "core/operations/overview.h"

namespace quayside {

Result<Overview> overviewOf(Workspace &workspace)
{
    Overview overview{TRY(listQueues(workspace)), TRY(listBrands(workspace))};
    overview.ongoingAlerts = TRY(workspace.store().read(ongoingAlerts));
    return overview;
}

} // namespace quayside
