#pragma once

#include "core/base/clock.h"
#include "core/jobs/actions.h"
#include "core/jobs/search/causes.h"
#include "core/operations/feeds/feed_views.h"
#include "core/operations/messages/message_views.h"
#include "ui/widgets/look.h"

namespace quayside::ui {

// How values read in the console.

QString stateText(JobState state);
Tone toneOf(JobState state);
Tone toneOf(Health health);
Tone toneOf(CampaignPhase phase);
Tone toneOf(UserMessage::Fate fate);
QString priorityText(Priority priority);
QString actionText(Action action);
/// For a field that takes a password.
QString passwordHint();
QString countText(qint64 count);
/// With as many decimals as a number of that size deserves.
QString rateText(double rate);
/// Such as "5m ago" or "in 20s".
QString relativeTimeText(Instant time);
QString exactTimeText(Instant time);
/// Rich text that shows `text` as it is.
QString asToolTip(const QString &text);

} // namespace quayside::ui
