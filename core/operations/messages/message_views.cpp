#include "core/operations/messages/message_views.h"

#include "core/jobs/search/keys.h"
#include "core/messages/batch.h"
#include "core/messages/channels/carrier.h"

namespace quayside {
namespace {

using Fate = UserMessage::Fate;

constexpr int MostMessagesListed = 300;
constexpr std::array Unfinished{JobState::Waiting,  JobState::Running,   JobState::Scheduled,
                                JobState::Retrying, JobState::Following, JobState::Held};

KeyFamily jobsOfCampaign(const Campaign &campaign, const Carrier &carrier)
{
    return {carrier.queue(), campaign.storedAs.toUtf8() + '/'};
}

QString startText(const Campaign &campaign)
{
    if (!campaign.eventQueue.isEmpty())
        return Tr::tr("on %1").arg(campaign.eventQueue);
    return campaign.timing ? campaign.schedule().inWords() : Tr::tr("by hand");
}

CampaignPhase phaseOf(const CampaignView &view, bool isPaused)
{
    const JobState run = view.lastRun ? view.lastRun->state : JobState::Done;
    if (isPaused)
        return CampaignPhase::Paused;
    switch (run) {
    case JobState::Held:
        return CampaignPhase::Held;
    case JobState::Scheduled:
        return CampaignPhase::Scheduled;
    case JobState::Failed:
        return CampaignPhase::Failed;
    default:
        if (isUnfinished(run) || view.queued > 0)
            return CampaignPhase::Sending;
    }
    if (view.isRecurring || view.takesEvents())
        return CampaignPhase::Active;
    return run == JobState::Cancelled ? CampaignPhase::Cancelled
           : view.sent > 0            ? CampaignPhase::Sent
                                      : CampaignPhase::Ready;
}

void addJobs(CampaignView &view, JobState state, qint64 jobs)
{
    view.queued += state < JobState::Held ? jobs : 0;
    view.held += state == JobState::Held ? jobs : 0;
    view.failed += state == JobState::Failed ? jobs : 0;
}

CampaignView viewOfCampaign(Database &db, const Campaign &campaign)
{
    const CampaignState state = campaignState(db, campaign.storedAs);
    const ScheduleStatus schedule = statusOf(db, campaign.schedule());
    const QStringList channels = ChannelNames.of(campaign.channels);
    CampaignView view{campaign.name,          campaign.templates,  startText(campaign),
                      channels.join(u", "_s), campaign.eventQueue, campaign.timing.has_value()};
    view.storedAs = campaign.storedAs;
    view.sent = state.sent;
    view.lastRun = loadJob(db, schedule.lastJob.value_or(0));
    for (const Carrier *carrier : allCarriers()) {
        const QMap<JobState, qint64> counts = jobsOfCampaign(campaign, *carrier).count(db);
        for (const auto &[state, jobs] : counts.asKeyValueRange())
            addJobs(view, state, jobs);
    }
    if (view.takesEvents()) {
        view.events = countJobs(db).value(campaign.eventQueue);
        for (const JobState each : VisibleStates)
            addJobs(view, each, view.events[each]);
    } else {
        view.failed += countFailuresInLedger(db, campaign.storedAs);
    }

    view.phase = phaseOf(view, schedule.isPaused);
    view.nextAt = view.phase == CampaignPhase::Scheduled ? view.lastRun->dueAt
                  : schedule.isPaused                    ? std::nullopt
                                                         : schedule.nextAt;
    if (view.lastRun && state.run.job == view.lastRun->id && state.run.total > 0)
        view.progress = std::min(1.0, double(state.run.seen) / double(state.run.total));
    else if (view.queued > 0)
        view.progress = double(view.sent) / double(view.sent + view.queued);
    return view;
}

Fate fateOf(LedgerState state)
{
    switch (state) {
    case LedgerState::Sent:
        return Fate::Sent;
    case LedgerState::Queued:
    case LedgerState::Skipped:
        return Fate::NotSent;
    case LedgerState::Failed:
        return Fate::Failed;
    }
    std::unreachable();
}

UserMessage messageOfEntry(const Campaign &campaign, const LedgerEntry &entry)
{
    return {campaign.name,
            entry.key.user,
            ChannelNames.of(entry.channel),
            entry.key.occurrence,
            fateOf(entry.state),
            entry.state == LedgerState::Queued ? Tr::tr("Its job was cancelled or deleted.") : entry.detail,
            entry.at};
}

UserMessage messageOfJob(const Campaign &campaign, Channel channel, const Job &job)
{
    const Fate fate = job.state == JobState::Held     ? Fate::Held
                      : job.state == JobState::Failed ? Fate::Failed
                                                      : Fate::Pending;
    return {campaign.name,
            jsonText(job.payload, "user"),
            ChannelNames.of(channel),
            jsonText(job.payload, "occurrence"),
            fate,
            Tr::tr("Job %1 is %2. %3").arg(job.id).arg(stateInWords(job.state), job.error).trimmed(),
            job.createdAt};
}

QList<UserMessage> historyOfUser(Database &db, const Campaign &campaign, const QString &user)
{
    QList<UserMessage> messages;
    for (const LedgerEntry &entry : ledgerOfUser(db, campaign.storedAs, user, MostMessagesListed)) {
        using enum JobState;
        constexpr std::array NotSentYet{Waiting, Running, Scheduled, Retrying, Following, Held, Failed};
        const Carrier *carrier = carrierOf(entry.channel);
        const QList<JobId> open =
            carrier ? KeyFamily{carrier->queue(), entry.key.jobPrefix()}.jobsIn(db, NotSentYet) : QList<JobId>();
        for (const JobId id : open)
            messages << messageOfJob(campaign, entry.channel, *loadJob(db, id));
        if (open.isEmpty() || entry.state == LedgerState::Sent)
            messages << messageOfEntry(campaign, entry);
    }
    return messages;
}

QString whyNothingWasSent(Database &db, const Campaign &campaign, const Recipient &user, Instant now)
{
    if (user.isMarked)
        return Tr::tr("The user already has the mark %1.").arg(campaign.mark);
    const ScheduleStatus schedule = statusOf(db, campaign.schedule());
    if (schedule.isPaused)
        return Tr::tr("The user is in the audience, but the campaign is paused.");
    if (const auto run = loadJob(db, schedule.lastJob.value_or(0)); run && run->state == JobState::Held)
        return Tr::tr("The user is in the audience, but the run is held. Release job %1 to send it.").arg(run->id);
    if (campaign.quiet && campaign.quietFor(now) > 0ms) {
        return Tr::tr("The user is in the audience, but the campaign keeps quiet hours until %1.")
            .arg(campaign.quiet->until.toString(u"HH:mm"));
    }
    return campaign.eventQueue.isEmpty() ? Tr::tr("The user is in the audience, and the next run sends it.")
                                         : Tr::tr("No event for this user has been handled.");
}

/// For an id that the ledger lacks. The shop may know the user by another spelling, which the ledger has.
QList<UserMessage> historyOrReason(Database &db, const Campaign &campaign, const QString &id,
                                   const Result<QList<Recipient>> &rows, Instant now)
{
    if (!rows || rows->isEmpty()) {
        const QString why = rows ? Tr::tr("The user is not in the audience.") : rows.error().message;
        return {UserMessage{.campaign = campaign.name, .user = id, .detail = why}};
    }
    QList<UserMessage> history = historyOfUser(db, campaign, rows->first().id);
    if (history.isEmpty())
        history << UserMessage{
            .campaign = campaign.name, .user = id, .detail = whyNothingWasSent(db, campaign, rows->first(), now)};
    return history;
}

} // namespace

JobFilter CampaignView::jobsIn(const QList<JobState> &states) const
{
    const bool hasEvents = states.isEmpty()
                               ? takesEvents()
                               : std::ranges::any_of(states, [this](JobState state) { return events[state] > 0; });
    return hasEvents ? JobFilter{eventQueue, states}
                     : JobFilter{.states = states, .fields = {{u"campaign"_s, storedAs}}};
}

QString phaseText(CampaignPhase phase)
{
    using enum CampaignPhase;
    switch (phase) {
    case Ready:
        return Tr::tr("Not sent");
    case Active:
        return Tr::tr("Active");
    case Scheduled:
        return Tr::tr("Scheduled");
    case Sending:
        return Tr::tr("Sending");
    case Paused:
        return Tr::tr("Paused");
    case Held:
        return Tr::tr("Held");
    case Failed:
        return Tr::tr("Failed");
    case Cancelled:
        return Tr::tr("Cancelled");
    case Sent:
        return Tr::tr("Sent");
    }
    std::unreachable();
}

QString fateText(Fate fate)
{
    using enum UserMessage::Fate;
    switch (fate) {
    case Sent:
        return Tr::tr("Sent");
    case Pending:
        return Tr::tr("Queued");
    case Held:
        return Tr::tr("Held");
    case Failed:
        return Tr::tr("Failed");
    case NotSent:
        return Tr::tr("Not sent");
    }
    std::unreachable();
}

Result<QList<CampaignView>> listCampaigns(Workspace &workspace)
{
    const auto settings = workspace.settings();
    return workspace.store().read([&](Database &db) {
        QList<CampaignView> views;
        for (const Campaign &campaign : settings->messages.campaigns)
            views << viewOfCampaign(db, campaign);
        return views;
    });
}

Result<QList<UserMessage>> lookUpUser(Workspace &workspace, const QString &user)
{
    const auto settings = workspace.settings();
    std::optional<Result<std::unique_ptr<ShopDatabase>>> shop;
    QList<UserMessage> messages;
    for (const Campaign &campaign : settings->messages.campaigns) {
        const auto history =
            TRY(workspace.store().read([&](Database &db) { return historyOfUser(db, campaign, user); }));
        messages += history;
        if (!history.isEmpty())
            continue;
        if (!shop)
            shop = ShopDatabase::open(settings->messages);
        const Result<QList<Recipient>> rows = *shop ? (**shop)->find(campaign, user) : Failure(shop->error());
        const Instant now = workspace.store().clock().now();
        messages +=
            TRY(workspace.store().read([&](Database &db) { return historyOrReason(db, campaign, user, rows, now); }));
    }
    return messages;
}

Result<QList<UserMessage>> listTroubledMessages(Workspace &workspace, const QString &name)
{
    const Campaign campaign = workspace.settings()->messages.campaigns.value(name);
    return workspace.store().read([&](Database &db) {
        QList<UserMessage> messages;
        constexpr std::array Troubled{JobState::Held, JobState::Failed};
        for (const Carrier *carrier : allCarriers()) {
            for (const JobId id : jobsOfCampaign(campaign, *carrier).jobsIn(db, Troubled, MostMessagesListed))
                messages << messageOfJob(campaign, carrier->channel(), *loadJob(db, id));
        }
        for (const LedgerEntry &entry : failuresInLedger(db, campaign.storedAs, MostMessagesListed))
            messages << messageOfEntry(campaign, entry);
        return messages;
    });
}

Result<QList<Suppression>> listSuppressions(Workspace &workspace)
{
    return workspace.store().read(suppressions);
}

QList<JobId> unfinishedRunOf(Database &db, const Campaign &campaign)
{
    const std::optional<JobId> run = holderOfKey(db, CampaignQueue, campaign.schedule().job().key);
    return run ? QList{*run} : QList<JobId>();
}

QList<JobId> unfinishedMailOf(Database &db, const Campaign &campaign)
{
    QList<JobId> jobs;
    for (const Carrier *carrier : allCarriers())
        jobs += jobsOfCampaign(campaign, *carrier).jobsIn(db, Unfinished);
    std::ranges::sort(jobs);
    return jobs;
}

} // namespace quayside
