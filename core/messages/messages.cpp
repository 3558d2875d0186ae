#include "core/messages/messages.h"

#include "core/engine/threaded_handler.h"
#include "core/messages/campaign_jobs.h"
#include "core/messages/channels/carrier.h"

namespace quayside {

void addMessages(Plan &plan, const MessageSettings &settings, const std::optional<MailSettings> &mail)
{
    // Also without a campaign, since the mail of one that was removed may still be waiting.
    for (const Carrier *carrier : allCarriers()) {
        if (carrier->missingSettings(settings, mail).isEmpty())
            plan.handlers[carrier->queue()] = carrier->makeHandler(settings, mail, plan.policies.of(carrier->queue()));
    }
    if (settings.campaigns.isEmpty())
        return;
    for (const Campaign &campaign : settings.campaigns) {
        if (campaign.timing)
            plan.schedules << campaign.schedule();
        if (!campaign.eventQueue.isEmpty())
            plan.handlers[campaign.eventQueue] =
                makeEventHandler(settings, campaign, plan.policies.of(campaign.eventQueue));
    }
    plan.handlers[CampaignQueue] =
        makeThreadedHandler(plan.policies.of(CampaignQueue).concurrency,
                            [settings](Run &run) { return Outcome::of(runCampaign(settings, run)); });
}

void runCampaignsAtStart(Plan &plan)
{
    for (Schedule &schedule : plan.schedules)
        schedule.isRoutine |= schedule.subject.kind == PauseKind::Campaign;
}

} // namespace quayside
