#pragma once

#include "core/base/clock.h"
#include "core/jobs/job.h"
#include "ui/widgets/look.h"

namespace quayside::ui {

// How values read in the console.

QString stateText(JobState state);
Tone toneOf(JobState state);
QString priorityText(Priority priority);
QString countText(qint64 count);
/// Such as "5m ago" or "in 20s".
QString relativeTimeText(Instant time);
QString exactTimeText(Instant time);
/// An error of many lines as two: the first, and the one that likeliest tells why.
QString briefly(const QString &error);
/// Rich text that shows `text` as it is.
QString asToolTip(const QString &text);

} // namespace quayside::ui
