#pragma once

#include "core/engine/plan.h"
#include "core/messages/campaign.h"

namespace quayside {

/// Adds campaigns' schedules and handlers.
void addMessages(Plan &plan, const MessageSettings &settings, const std::optional<MailSettings> &mail);
/// Makes those that follow a cron run when the engine starts too, for an engine that will not stay for their time.
void runCampaignsAtStart(Plan &plan);

} // namespace quayside
