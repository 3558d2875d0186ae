#include "core/operations/messages/message_actions.h"

#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/messages/channels/layout.h"
#include "core/messages/channels/mail_carrier.h"
#include "core/operations/jobs/job_actions.h"
#include "core/operations/messages/message_views.h"
#include "core/operations/settings/text_files.h"

#include <QUuid>

namespace quayside {
namespace {

Result<Campaign> campaignToSend(const Settings &settings, const QString &name)
{
    Campaign campaign = TRY(settings.messages.campaign(name));
    if (!campaign.eventQueue.isEmpty())
        return fail(Tr::tr("%1 is sent for each event. Push one to the queue \"%2\".").arg(name, campaign.eventQueue),
                    ErrorKind::Usage);
    return campaign;
}

/// A draft with a real user.
struct Rehearsal
{
    Campaign campaign;
    std::unique_ptr<ShopDatabase> shop;
    Composer composer;
    Recipient user;
};

Result<Rehearsal> rehearse(Workspace &workspace, const Draft &draft)
{
    const auto settings = workspace.settings();
    Campaign campaign = TRY(settings->messages.campaign(draft.campaign));
    campaign.templates = {draft.name};
    const QByteArray event = TRY(workspace.store().read([&](Database &db) {
        const QList<JobId> latest =
            campaign.eventQueue.isEmpty() ? QList<JobId>() : findJobs(db, {campaign.eventQueue}, 1);
        return loadJob(db, latest.value(0)).value_or(Job()).payload;
    }));
    const Composer composer =
        TRY(Composer::load(settings->messages, campaign, workspace.store().clock().now(),
                           liquid::Value::fromJson(event).value_or(liquid::Value()), {{draft.name, draft.source}}));

    auto shop = TRY(ShopDatabase::open(settings->messages));
    const QString id = draft.user.isEmpty() ? eventField(event, u"user_id"_s) : draft.user;
    const auto findUser = [&] { return id.isEmpty() ? shop->page(campaign, {}) : shop->find(campaign, id); };
    QList<Recipient> rows = TRY(findUser());
    // A filter on the mark leaves nobody once all are served. Any document has the same fields, unlike any query.
    if (rows.isEmpty() && !campaign.mark.isEmpty()
        && std::holds_alternative<MongoDatabase>(settings->messages.database)) {
        campaign.audience = u"{}"_s;
        rows = TRY(findUser());
    }
    if (rows.isEmpty())
        return fail(id.isEmpty() ? Tr::tr("The audience is empty.")
                                 : Tr::tr("The audience of %1 has no user %2.").arg(campaign.name, id));
    TRY(composer.check(rows.first(), *shop));
    return Rehearsal{campaign, std::move(shop), composer, rows.first()};
}

Result<> writeTestToInbox(Rehearsal &rehearsal, const QString &id, Instant now)
{
    const QList<Recipient> readers = TRY(rehearsal.shop->find(rehearsal.campaign, id));
    if (readers.isEmpty())
        return fail(Tr::tr("The audience of %1 has no user %2.").arg(rehearsal.campaign.name, id));
    InboxEntry entry{&readers.first(), u"test "_s + QUuid::createUuid().toString(QUuid::Id128),
                     TRY(rehearsal.composer.inboxMessages(rehearsal.user))};
    TRY(rehearsal.shop->writeInbox(rehearsal.campaign.storedAs, {&entry, 1}, now));
    return entry.refusal.isEmpty() ? Result<>() : fail(entry.refusal);
}

} // namespace

Result<Reach> reachOfCampaign(Workspace &workspace, const QString &name, const CancelToken &cancel)
{
    const auto settings = workspace.settings();
    const Campaign campaign = TRY(campaignToSend(*settings, name));
    const Composer composer = TRY(Composer::load(settings->messages, campaign, workspace.store().clock().now()));
    const auto shop = TRY(ShopDatabase::open(settings->messages));
    return Reach::of(workspace.store(), campaign, composer, *shop, cancel);
}

Result<QString> checkCampaign(Workspace &workspace, const QString &name, std::shared_ptr<const Settings> settings)
{
    if (!settings)
        settings = workspace.settings();
    const Instant now = workspace.store().clock().now();
    const Campaign campaign = TRY(settings->messages.campaign(name));
    const Composer composer = TRY(Composer::load(settings->messages, campaign, now));
    const auto shop = TRY(ShopDatabase::open(settings->messages));
    const QList<Recipient> rows = TRY(shop->page(campaign, {}));
    for (const Channel channel : campaign.channels) {
        if (const Carrier *carrier = carrierOf(channel))
            TRY(carrier->check(settings->messages, now));
    }
    if (rows.isEmpty())
        return Tr::tr("The audience is empty.");
    TRY(composer.check(rows.first(), *shop));
    return Tr::tr("Its templates fit its audience.");
}

Result<QString> sendCampaign(Workspace &workspace, const QString &name, std::optional<Instant> at)
{
    const Campaign campaign = TRY(campaignToSend(*workspace.settings(), name));
    if (at && campaign.timing)
        return fail(Tr::tr("%1 has times of its own, so it can only be sent now.").arg(name), ErrorKind::Usage);
    // A database that is down for now is the engine's to wait for.
    const Result<QString> checked = checkCampaign(workspace, name);
    if (!checked && checked.error().kind != ErrorKind::Unreachable)
        return Failure(checked.error());

    NewJob job = campaign.schedule().job();
    job.payload = JsonWriter().text("campaign", campaign.storedAs).text("by", currentUserName()).json();
    return workspace.store().write([&](Transaction &tx) {
        const Duration delay = std::max(at.value_or(tx.now) - tx.now, 0ms);
        if (const std::optional<JobId> id = pushJob(tx, {.queue = CampaignQueue, .delay = delay}, job)) {
            audit(tx, currentUserName(), u"send"_s, u"campaign:"_s + name);
            return checked ? Tr::tr("Job %1 is queued.").arg(*id)
                           : Tr::tr("Job %1 is queued, but may have to wait. %2").arg(*id).arg(checked.error().message);
        }
        const Job twin = *loadJob(tx.db, *statusOf(tx.db, campaign.schedule()).lastJob);
        return Tr::tr("Nothing was added, since job %1 of this campaign is %2.")
            .arg(twin.id)
            .arg(stateInWords(twin.state));
    });
}

Result<qint64> cancelCampaign(Workspace &workspace, const QString &name)
{
    const Campaign campaign = TRY(workspace.settings()->messages.campaign(name));
    qint64 cancelled = 0;
    // The run goes first, and may push more mail until it has stopped.
    for (const auto &findJobs : {unfinishedRunOf, unfinishedMailOf}) {
        const QList<JobId> ids = TRY(workspace.store().read([&](Database &db) { return findJobs(db, campaign); }));
        if (!ids.isEmpty())
            cancelled += TRY(actOnJobs(workspace, {ActionKind::Cancel}, ids, true)).changed;
    }
    return cancelled;
}

Result<QString> readTemplate(Workspace &workspace, const QString &name)
{
    const QString path = workspace.settings()->messages.templates.filePath(name);
    return QFile::exists(path) ? QString::fromUtf8(TRY(readTextFile(path))) : QString();
}

Result<> saveTemplate(Workspace &workspace, const QString &name, const QString &before, const QString &source)
{
    TRY(TRY(MessageTemplate::parse(name, source)).requireSubject());
    const QString path = workspace.settings()->messages.templates.filePath(name);
    TRY(makePrivateFolder(QFileInfo(path).path()));
    TRY(workspace.whileEditing([&]() -> Result<> {
        if (TRY(readTemplate(workspace, name)) != before)
            return changedElsewhere(name);
        return writeWholeFile(path, source.toUtf8());
    }));
    return workspace.store().write(
        [&](Transaction &tx) { audit(tx, currentUserName(), u"edit"_s, u"template:"_s + name); });
}

Result<Preview> previewDraft(Workspace &workspace, const Draft &draft)
{
    const Rehearsal rehearsal = TRY(rehearse(workspace, draft));
    const QByteArray mail = TRY(rehearsal.composer.payloads(mailCarrier(), rehearsal.user)).first().json();
    const QString sender = workspace.settings()->mail.value_or(MailSettings()).from.name;
    const QString subject = jsonText(mail, "subject");
    const QString html = jsonText(mail, "content");
    return Preview{rehearsal.user.id, subject, html,
                   mailLayout(sender.isEmpty() ? subject : sender, subject, html, jsonText(mail, "unsubscribe")),
                   notificationText(html)};
}

Result<> sendTestMessage(Workspace &workspace, const Draft &draft, const QString &to)
{
    Rehearsal rehearsal = TRY(rehearse(workspace, draft));
    std::optional<NewJob> mail;
    if (to.contains(u'@')) {
        if (!workspace.settings()->mail)
            return fail(Tr::tr("A test by mail needs the [mail] settings."));
        TRY(MailAddress::parse(to));
        mail = {TRY(rehearsal.composer.payloads(mailCarrier(), rehearsal.user)).first().text("to", to).json()};
    } else {
        TRY(writeTestToInbox(rehearsal, to, workspace.store().clock().now()));
    }
    return workspace.store().write([&](Transaction &tx) {
        if (mail)
            pushJob(tx, {MailQueue, Priority::High}, *mail);
        audit(tx, currentUserName(), u"send test"_s, u"campaign:"_s + draft.campaign);
    });
}

Result<> setSuppressed(Workspace &workspace, const QString &address, bool suppressed)
{
    const bool isToken =
        !address.isEmpty() && QByteArray::fromHex(address.toLatin1()).toHex() == address.toLower().toLatin1();
    const QString plain = isToken ? address : QString::fromLatin1(TRY(MailAddress::parse(address)).address);
    return workspace.store().write([&](Transaction &tx) {
        if (suppressed)
            suppress(tx, plain, Tr::tr("The address is on the suppression list."));
        if (suppressed || unsuppress(tx, plain))
            audit(tx, currentUserName(), suppressed ? u"suppress"_s : u"unsuppress"_s, plain);
    });
}

} // namespace quayside
