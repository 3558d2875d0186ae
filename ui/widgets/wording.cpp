#include "ui/widgets/wording.h"

#include <QDateTime>
#include <QLocale>

namespace quayside::ui {

QString stateText(JobState state)
{
    using enum JobState;
    switch (state) {
    case Waiting:
    case Following:
        return Tr::tr("Waiting");
    case Running:
        return Tr::tr("Running");
    case Scheduled:
        return Tr::tr("Scheduled");
    case Retrying:
        return Tr::tr("Retrying");
    case Held:
        return Tr::tr("Held");
    case Done:
        return Tr::tr("Done");
    case Failed:
        return Tr::tr("Failed");
    case Cancelled:
        return Tr::tr("Cancelled");
    case Deleted:
        return Tr::tr("Deleted");
    }
    std::unreachable();
}

Tone toneOf(JobState state)
{
    switch (state) {
    case JobState::Running:
        return Tone::Accent;
    case JobState::Retrying:
    case JobState::Held:
        return Tone::Warning;
    case JobState::Done:
        return Tone::Success;
    case JobState::Failed:
        return Tone::Danger;
    default:
        return Tone::Muted;
    }
}

Tone toneOf(Health health)
{
    using enum Health;
    switch (health) {
    case Unpolled:
    case Paused:
        return Tone::Muted;
    case Healthy:
        return Tone::Success;
    case Silent:
    case NeedsDecision:
        return Tone::Warning;
    case ImportFailed:
    case PollFailed:
        return Tone::Danger;
    }
    std::unreachable();
}

Tone toneOf(CampaignPhase phase)
{
    using enum CampaignPhase;
    switch (phase) {
    case Ready:
    case Scheduled:
    case Paused:
    case Cancelled:
        return Tone::Muted;
    case Active:
    case Sent:
        return Tone::Success;
    case Sending:
        return Tone::Accent;
    case Held:
        return Tone::Warning;
    case Failed:
        return Tone::Danger;
    }
    std::unreachable();
}

Tone toneOf(UserMessage::Fate fate)
{
    using enum UserMessage::Fate;
    switch (fate) {
    case Sent:
        return Tone::Success;
    case Pending:
        return Tone::Accent;
    case Held:
        return Tone::Warning;
    case Failed:
        return Tone::Danger;
    case NotSent:
        return Tone::Muted;
    }
    std::unreachable();
}

QString priorityText(Priority priority)
{
    using enum Priority;
    switch (priority) {
    case Low:
        return Tr::tr("Low");
    case Normal:
        return Tr::tr("Normal");
    case Medium:
        return Tr::tr("Medium");
    case High:
        return Tr::tr("High");
    case Critical:
        return Tr::tr("Critical");
    }
    std::unreachable();
}

QString actionText(Action action)
{
    using enum ActionKind;
    switch (action.kind) {
    case Retry:
        return Tr::tr("Retry");
    case Cancel:
        return Tr::tr("Cancel");
    case Delete:
        return Tr::tr("Delete");
    case Release:
        return Tr::tr("Release");
    case SetPriority:
        return Tr::tr("Set the priority to %1").arg(priorityText(action.priority));
    case RunNow:
        return Tr::tr("Run now");
    }
    std::unreachable();
}

QString passwordHint()
{
    return Tr::tr("It is kept in the keychain or a private file. Or name it: env:NAME or file:PATH");
}

QString countText(qint64 count)
{
    return QLocale().toString(count);
}

QString rateText(double rate)
{
    return QLocale().toString(rate, 'f', rate < 10 && rate != std::floor(rate) ? 1 : 0);
}

QString relativeTimeText(Instant time)
{
    const Duration age = Clock::system().now() - time;
    const Duration span = std::chrono::abs(age);
    if (span < 1s)
        return Tr::tr("just now");
    const Duration unit = span >= 48h ? 24h : span >= 1h ? Duration(1h) : span >= 1min ? Duration(1min) : Duration(1s);
    return (age > 0ms ? Tr::tr("%1 ago") : Tr::tr("in %1")).arg(formatDuration(span - span % unit));
}

QString exactTimeText(Instant time)
{
    return toDateTime(time).toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss");
}

QString asToolTip(const QString &text)
{
    return u"<p style='white-space:pre-wrap'>%1</p>"_s.arg(text.left(1000).toHtmlEscaped());
}

} // namespace quayside::ui
