#include "core/operations/messages/message_views.h"

#include "core/messages/batch.h"

namespace quayside {
namespace {

using Fate = UserMessage::Fate;

constexpr int MostMessagesListed = 300;

/// Mail and notifications whose keys start with ?1, which ends in "/". "0" is the next character.
const std::string WithKeyPrefix = " FROM jobs INDEXED BY jobs_by_key WHERE queue IN ('mail', 'notifications') "
                                  "AND key >= ?1 AND key < substr(?1, 1, length(?1) - 1) || '0' ";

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
    for (Query rows = db.query("SELECT state, count(*)" + WithKeyPrefix + "AND state != {done} GROUP BY state",
                               campaign.storedAs + u'/');
         rows.next();)
        addJobs(view, rows.at<JobState>(0), rows.at<qint64>(1));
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

UserMessage messageOfEntry(const Campaign &campaign, const LedgerEntry &entry)
{
    const Fate fate =
        std::array{Fate::Sent, Fate::NotSent, Fate::NotSent, Fate::Failed}.at(std::to_underlying(entry.state));
    return {campaign.name,
            entry.key.user,
            ChannelNames.of(entry.channel),
            entry.key.occurrence,
            fate,
            entry.state == LedgerState::Queued ? Tr::tr("Its job was cancelled or deleted.") : entry.detail,
            entry.at};
}

UserMessage messageOfJob(const Campaign &campaign, const Job &job)
{
    const Fate fate = job.state == JobState::Held     ? Fate::Held
                      : job.state == JobState::Failed ? Fate::Failed
                                                      : Fate::Pending;
    return {campaign.name,
            jsonText(job.payload, "user"),
            ChannelNames.of(job.queue == MailQueue ? Channel::Email : Channel::Push),
            jsonText(job.payload, "occurrence"),
            fate,
            Tr::tr("Job %1 is %2. %3").arg(job.id).arg(stateInWords(job.state), job.error).trimmed(),
            job.createdAt};
}

QList<UserMessage> historyOfUser(Database &db, const Campaign &campaign, const QString &user)
{
    QList<UserMessage> messages;
    for (const LedgerEntry &entry : ledgerOfUser(db, campaign.storedAs, user, MostMessagesListed)) {
        const auto open = db.column<JobId>(
            "SELECT id" + WithKeyPrefix + "AND queue = ?2 AND (state <= {held} OR state = {failed})",
            entry.key.jobPrefix(), entry.channel == Channel::Inbox ? QString() : queueOf(entry.channel));
        for (const JobId id : open)
            messages << messageOfJob(campaign, *loadJob(db, id));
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
    return std::array{Tr::tr("Not sent"), Tr::tr("Active"), Tr::tr("Scheduled"), Tr::tr("Sending"), Tr::tr("Paused"),
                      Tr::tr("Held"),     Tr::tr("Failed"), Tr::tr("Cancelled"), Tr::tr("Sent")}
        .at(size_t(phase));
}

QString fateText(Fate fate)
{
    return std::array{Tr::tr("Sent"), Tr::tr("Queued"), Tr::tr("Held"), Tr::tr("Failed"), Tr::tr("Not sent")}.at(
        size_t(fate));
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
        for (const JobId id : db.column<JobId>("SELECT id" + WithKeyPrefix + "AND state IN ({held}, {failed}) LIMIT ?2",
                                               campaign.storedAs + u'/', MostMessagesListed))
            messages << messageOfJob(campaign, *loadJob(db, id));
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
    return db.column<JobId>("SELECT id FROM jobs WHERE queue = ? AND key = ? AND state <= {held}", CampaignQueue,
                            campaign.schedule().id());
}

QList<JobId> unfinishedMailOf(Database &db, const Campaign &campaign)
{
    return db.column<JobId>("SELECT id" + WithKeyPrefix + "AND state <= {held} ORDER BY id", campaign.storedAs + u'/');
}

} // namespace quayside
