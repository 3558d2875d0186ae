#pragma once

// The handlers of messages' queues.

#include "core/engine/handler.h"
#include "core/messages/campaign.h"

namespace quayside {

/// A job takes one campaign through its audience.
Result<Outcome> runCampaign(const MessageSettings &settings, Run &run);
/// A job is an event that names its user.
std::shared_ptr<Handler> makeEventHandler(const MessageSettings &settings, const Campaign &campaign,
                                          const QueuePolicy &policy);

/// What becomes of a job while its campaign is paused, quiet or not in the settings. Nothing if it may go ahead.
Result<std::optional<Outcome>> postponement(const MessageSettings &settings, const QString &storedAs, const Run &run,
                                            size_t index = 0);

} // namespace quayside
