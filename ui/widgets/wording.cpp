#include "ui/widgets/wording.h"

#include <QDateTime>
#include <QLocale>

namespace quayside::ui {

QString stateText(JobState state)
{
    return std::array{Tr::tr("Waiting"), Tr::tr("Running"), Tr::tr("Scheduled"), Tr::tr("Retrying"),  Tr::tr("Waiting"),
                      Tr::tr("Held"),    Tr::tr("Done"),    Tr::tr("Failed"),    Tr::tr("Cancelled"), Tr::tr("Deleted")}
        .at(std::to_underlying(state));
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
    return std::array{Tone::Muted, Tone::Success, Tone::Muted, Tone::Warning, Tone::Warning, Tone::Danger, Tone::Danger}
        .at(size_t(health));
}

Tone toneOf(CampaignPhase phase)
{
    using enum Tone;
    return std::array{Muted, Success, Muted, Accent, Muted, Warning, Danger, Muted, Success}.at(size_t(phase));
}

QString priorityText(Priority priority)
{
    return std::array{Tr::tr("Low"), Tr::tr("Normal"), Tr::tr("Medium"), Tr::tr("High"), Tr::tr("Critical")}.at(
        std::to_underlying(priority));
}

QString actionText(Action action)
{
    return std::array{Tr::tr("Retry"),
                      Tr::tr("Cancel"),
                      Tr::tr("Delete"),
                      Tr::tr("Release"),
                      Tr::tr("Set the priority to %1").arg(priorityText(action.priority)),
                      Tr::tr("Run now")}
        .at(std::to_underlying(action.kind));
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
