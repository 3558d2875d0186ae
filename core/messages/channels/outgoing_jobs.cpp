#include "core/base/json.h"
#include "core/engine/threaded_handler.h"
#include "core/messages/campaign_jobs.h"
#include "core/messages/channels/layout.h"
#include "core/messages/channels/provider_token.h"
#include "core/messages/ledger.h"

namespace quayside {
namespace {

/// Sends a job's message unless its campaign or the suppression list says otherwise, and tells the ledger.
Result<Outcome> sendForCampaign(const MessageSettings &settings, Channel channel, Run &run, size_t index,
                                const std::function<Result<Outcome>()> &send)
{
    const QByteArray &payload = run.jobs()[index].payload;
    LedgerEntry entry{{jsonText(payload, "campaign"), jsonText(payload, "user"), jsonText(payload, "occurrence")},
                      channel};
    if (const std::optional<Outcome> later = TRY(postponement(settings, entry.key.campaign, run, index)))
        return *later;

    const QString address = jsonText(payload, "to");
    const auto reason = TRY(run.context()->store.read([&](Database &db) { return suppressionOf(db, address); }));
    Outcome outcome = reason ? Outcome::done(JsonWriter().text("skipped", *reason).json()) : TRY(send());
    if (outcome.kind != Outcome::Kind::Done)
        return outcome;
    entry.detail = jsonText(outcome.result, "skipped");
    entry.state = entry.detail.isEmpty() ? LedgerState::Sent : LedgerState::Skipped;
    outcome.alsoCommit = [entry, address](Transaction &tx, JobState) {
        settleInLedger(tx, entry);
        if (entry.state == LedgerState::Sent)
            countSent(tx, entry.key.campaign, 1);
        else if (entry.channel == Channel::Push)
            suppress(tx, address, entry.detail);
    };
    return outcome;
}

/// The layout is added only now, so that the store does not hold it once for each user.
QByteArray finishedMail(const MailSettings &mail, const QByteArray &payload)
{
    const QString subject = jsonText(payload, "subject");
    const QString link = jsonText(payload, "unsubscribe");
    const QString byMail = u"mailto:%1?subject=unsubscribe"_s.arg(QString::fromLatin1(mail.from.address));
    QString text = jsonText(payload, "text") + u'\n';
    if (!link.isEmpty())
        text += u'\n' + Tr::tr("Unsubscribe: %1").arg(link) + u'\n';
    JsonWriter finished;
    finished.text("to", jsonText(payload, "to")).text("subject", subject).text("text", text);
    finished.text("html", mailLayout(mail.from.name, subject, jsonText(payload, "content"), link));
    return finished.text("unsubscribe", link.isEmpty() ? byMail : link).json();
}

Result<Outcome> sendNotification(ApnsClient &client, ProviderToken &token, Run &run, size_t index)
{
    constexpr qsizetype LongestTitle = 200;
    const QByteArray &payload = run.jobs()[index].payload;
    JsonWriter alert;
    alert.text("title", jsonText(payload, "subject").left(LongestTitle)).text("body", jsonText(payload, "text"));
    const QByteArray body = JsonWriter().raw("aps", JsonWriter().raw("alert", alert.json()).json()).json();
    const QByteArray bearer = TRY(token.at(run.context()->store.clock().now()));

    TRY(run.checkpoint(Recovery::Hold, {}, index));
    const auto reply = TRY(client.send(jsonText(payload, "to"), body, bearer, run.cancelToken()));
    if (!reply) {
        return Outcome::held(Tr::tr("The notification went to APNs, but no answer came, so it may or may not be "
                                    "delivered. Release the job to send it again, or cancel it."));
    }
    if (reply->status == 200)
        return Outcome::done();
    if (reply->status == 410)
        return Outcome::done(JsonWriter().text("skipped", Tr::tr("APNs says that the device token is dead.")).json());
    if (reply->reason == u"ExpiredProviderToken" || reply->reason == u"InvalidProviderToken")
        token.discard(bearer);
    const QString refusal = Tr::tr("APNs answered %1: %2").arg(reply->status).arg(reply->reason);
    const bool mayPass =
        reply->status == 403 || reply->status == 429 || reply->status >= 500 || reply->reason == u"IdleTimeout";
    Outcome outcome = mayPass ? Outcome::retry(refusal) : Outcome::failed(refusal);
    if (reply->status >= 500)
        outcome.delay = 15min; // As Apple asks.
    return outcome;
}

} // namespace

std::shared_ptr<Handler> makeCampaignMailHandler(const MessageSettings &settings, const MailSettings &mail,
                                                 const QueuePolicy &policy)
{
    return std::make_shared<ThreadedHandler>(policy.concurrency, [settings, mail] {
        return [&settings, &mail, client = std::make_shared<SmtpClient>(mail.server)](Run &run) {
            finishEachJob(run, [&](size_t index) {
                const QByteArray &payload = run.jobs()[index].payload;
                const bool isComposed = jsonField(payload, "content").has_value();
                const auto send = [&] {
                    return sendMail(*client, mail, isComposed ? finishedMail(mail, payload) : payload, run, index);
                };
                const bool isInLedger = isComposed && jsonField(payload, "campaign");
                return Outcome::of(isInLedger ? sendForCampaign(settings, Channel::Email, run, index, send) : send());
            });
        };
    });
}

std::shared_ptr<Handler> makeNotificationHandler(const MessageSettings &settings, const QueuePolicy &policy)
{
    const auto token = std::make_shared<ProviderToken>(*settings.apns);
    return std::make_shared<ThreadedHandler>(policy.concurrency, [settings, token] {
        return [&settings, token, client = std::make_shared<ApnsClient>(settings.apns->server)](Run &run) {
            finishEachJob(run, [&](size_t index) {
                const auto send = [&] { return sendNotification(*client, *token, run, index); };
                return Outcome::of(sendForCampaign(settings, Channel::Push, run, index, send));
            });
        };
    });
}

} // namespace quayside
