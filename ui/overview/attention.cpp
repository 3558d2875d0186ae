#include "ui/overview/attention.h"

#include "core/operations/steering.h"
#include "ui/widgets/wording.h"

namespace quayside::ui {
namespace {

constexpr qsizetype LongestCause = 200;

std::function<void()> leadingTo(Page &page, const Link &link)
{
    return [&page, link] { emit page.linkFollowed(link); };
}

/// Alerts of one kind and cause, such as those of all brands behind one password, make one notice.
void addAlertNotices(QList<Notice> &notices, QList<Alert> alerts, Page &page)
{
    while (!alerts.isEmpty()) {
        const Alert alert = alerts.takeFirst();
        const AlertKind kind = alert.key.kind;
        const int alike = int(alerts.removeIf(
            [&](const Alert &other) { return other.key.kind == kind && other.detail == alert.detail; }));
        const QString title =
            alike == 0 ? alert.title : Tr::tr("%1, and %n more alike", nullptr, alike).arg(alert.title);
        if (kind != AlertKind::Settings && kind != AlertKind::Held) // The window and the queue's own notice tell those.
            notices << Notice{kind == AlertKind::Late ? Tone::Warning : Tone::Danger,
                              Tr::tr("%1. %2").arg(title, briefly(alert.detail)), Tr::tr("Show it"),
                              leadingTo(page, Link::toSubjectOf(alert))};
    }
}

void addQueueNotices(QList<Notice> &notices, const Overview &overview, const QueueView &queue, Page &page)
{
    const QString &name = queue.policy.name;
    const StateCounts &counts = queue.status.counts;
    const auto add = [&](JobState state, const QString &text, const QString &actionText) {
        if (counts[state] == 0 || name == PollQueue) // A failed poll is told as its brand's alert.
            return;
        const Job newest = overview.troubledJobs.value({name, state});
        const bool isFailed = state == JobState::Failed;
        QString why = briefly(newest.error);
        if (why.size() > LongestCause)
            why = why.first(LongestCause) + u'…';
        notices << Notice{
            toneOf(state),
            text.arg(name) + u' ' + (counts[state] > 1 && !why.isEmpty() ? Tr::tr("The latest: %1").arg(why) : why),
            actionText,
            leadingTo(page, {u"jobs"_s, isFailed ? ByCause : QString(), isFailed ? 0 : newest.id, {name, {state}}})};
    };
    add(JobState::Failed, Tr::tr("%Ln job(s) failed in %1.", nullptr, int(counts[JobState::Failed])),
        Tr::tr("See why"));
    add(JobState::Held, Tr::tr("Held for your decision in %1: %Ln job(s).", nullptr, int(counts[JobState::Held])),
        Tr::tr("Decide"));
    add(JobState::Retrying, Tr::tr("To be tried again in %1: %Ln job(s).", nullptr, int(counts[JobState::Retrying])),
        Tr::tr("See why"));
    if (queue.status.isPaused && !page.backend().status().isEverythingPaused) {
        notices << Notice{
            Tone::Warning,
            Tr::tr("%1 is paused, with %Ln job(s) waiting.", nullptr, int(counts[JobState::Waiting])).arg(name),
            Tr::tr("Resume"), [&page, name] { page.setPaused({PauseKind::Queue, name}, false); }};
    }
}

Notice noticeOfGeneralPause(const Overview &overview, Page &page)
{
    QStringList resumed;
    for (const QueueView &queue : overview.queues) {
        if (!queue.status.isPaused)
            resumed << queue.policy.name;
    }
    const auto resume = [&page] {
        page.perform(Tr::tr("Resumed %1.").arg(Tr::tr("every queue")),
                     [](Workspace &workspace) { return setEverythingPaused(workspace, false); });
    };
    return {Tone::Warning,
            resumed.isEmpty() ? Tr::tr("Everything is paused.")
                              : Tr::tr("Everything is paused, except %1.").arg(resumed.join(u", "_s)),
            Tr::tr("Resume all"), resume};
}

} // namespace

QList<Notice> noticesFor(const Overview &overview, Page &page)
{
    Backend &backend = page.backend();
    if (overview.queues.isEmpty())
        return {{Tone::Accent, Tr::tr("Nothing is set up yet. Start with a brand, a queue or a campaign."),
                 Tr::tr("Open Settings"), leadingTo(page, Link::to(u"settings"_s))}};

    QList<Notice> notices;
    if (!backend.status().engine && !backend.runsEngine())
        notices << Notice{Tone::Danger, Tr::tr("No engine is running, so no job will start."),
                          Tr::tr("Run the engine here"), [&backend] { backend.startEngine(); }};
    if (backend.status().isEverythingPaused)
        notices << noticeOfGeneralPause(overview, page);
    addAlertNotices(notices, overview.ongoingAlerts, page);
    for (const QueueView &queue : overview.queues)
        addQueueNotices(notices, overview, queue, page);
    std::ranges::stable_sort(notices, std::greater(), &Notice::tone);
    if (notices.isEmpty())
        notices << Notice{Tone::Success, Tr::tr("Nothing needs your attention.")};
    return notices;
}

} // namespace quayside::ui
