#include "ui/overview/attention.h"

#include "core/operations/steering.h"
#include "ui/widgets/wording.h"

namespace quayside::ui {
namespace {

std::function<void()> leadingTo(Page &page, const Link &link)
{
    return [&page, link] { emit page.linkFollowed(link); };
}

Notice noticeOf(const Alert &alert, Page &page)
{
    const QString kind = alert.key.section(u':', 0, 0);
    const QString subject = alert.key.section(u':', 1);
    const QString text = Tr::tr("%1. %2").arg(alert.title, briefly(alert.detail));
    if (kind == u"late")
        return {Tone::Warning, text, Tr::tr("See why"), leadingTo(page, Link::toJobs({subject, {JobState::Waiting}}))};
    if (kind == u"server" || kind == u"poll" || kind == u"silent")
        return {Tone::Danger, text, Tr::tr("Open Feeds"), leadingTo(page, Link::to(u"feeds"_s, subject))};
    return {Tone::Danger, text, Tr::tr("Show it"),
            leadingTo(page, alert.job ? Link::toJob(*alert.job) : Link::to(u"activity"_s))};
}

void addQueueNotices(QList<Notice> &notices, const QueueView &queue, Page &page)
{
    const QString &name = queue.policy.name;
    const StateCounts &counts = queue.status.counts;
    // A failed poll is told as its brand's alert.
    if (const int failed = int(counts[JobState::Failed]); failed > 0 && name != PollQueue) {
        notices << Notice{
            Tone::Danger, Tr::tr("%Ln job(s) failed in %1.", nullptr, failed).arg(name), Tr::tr("See why"),
            leadingTo(page, {.page = u"jobs"_s, .subject = u"causes"_s, .filter = {name, {JobState::Failed}}})};
    }
    if (const int held = int(counts[JobState::Held]); held > 0) {
        notices << Notice{Tone::Warning, Tr::tr("Held for your decision in %1: %Ln job(s).", nullptr, held).arg(name),
                          Tr::tr("Decide"), leadingTo(page, Link::toJobs({name, {JobState::Held}}))};
    }
    if (queue.status.isPaused) {
        const auto resume = [&page, name] {
            page.perform(Tr::tr("Resumed %1.").arg(name), [name](Workspace &workspace) {
                return setPaused(workspace, {PauseKind::Queue, name}, false);
            });
        };
        notices << Notice{
            Tone::Warning,
            Tr::tr("%1 is paused, with %Ln job(s) waiting.", nullptr, int(counts[JobState::Waiting])).arg(name),
            Tr::tr("Resume"), resume};
    }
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
    for (const Alert &alert : overview.ongoingAlerts) {
        if (alert.key != u"settings") // The window tells that on every page.
            notices << noticeOf(alert, page);
    }
    for (const QueueView &queue : overview.queues)
        addQueueNotices(notices, queue, page);
    std::ranges::stable_sort(notices, std::greater(), &Notice::tone);
    return notices.isEmpty() ? QList<Notice>{{Tone::Success, Tr::tr("Nothing needs your attention.")}} : notices;
}

} // namespace quayside::ui
