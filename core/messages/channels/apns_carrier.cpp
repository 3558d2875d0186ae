#include "core/messages/channels/apns_carrier.h"

#include "core/engine/threaded_handler.h"
#include "core/messages/channels/layout.h"
#include "core/messages/channels/provider_token.h"

#include <QRegularExpression>

namespace quayside {
namespace {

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

class ApnsCarrier : public Carrier
{
public:
    Channel channel() const override { return Channel::Push; }
    QString queue() const override { return NotificationQueue; }
    QString addressField() const override { return u"device_token"_s; }
    QString whyNoAddress() const override { return Tr::tr("The user has no device token."); }

    QString missingSettings(const MessageSettings &settings, const std::optional<MailSettings> &) const override
    {
        return settings.apns ? QString() : u"messages.apns"_s;
    }

    Result<> check(const MessageSettings &settings, Instant now) const override
    {
        TRY(ProviderToken(*settings.apns).at(now));
        return {};
    }

    Result<QStringList> addressesIn(const liquid::Value &field) const override
    {
        // It also reads an array's text, in SQL or JSON.
        static const QRegularExpression separator(uR"([\s,{}\[\]"]+)"_s);
        static const QRegularExpression hexadecimal(uR"(\A[[:xdigit:]]{1,400}\z)"_s);
        QStringList tokens;
        for (const liquid::Value &item : field.flattened())
            tokens += item.text().split(separator, Qt::SkipEmptyParts);
        for (const QString &token : std::as_const(tokens)) {
            if (!token.contains(hexadecimal))
                return fail(Tr::tr("\"%1\" is not a device token.").arg(token.left(80)));
        }
        tokens.removeDuplicates();
        return tokens;
    }

    Result<> addBody(JsonWriter &payload, const QString &html, const UnsubscribeLink &) const override
    {
        payload.text("text", notificationText(html));
        return {};
    }

    std::shared_ptr<Handler> makeHandler(const MessageSettings &settings, const std::optional<MailSettings> &,
                                         const QueuePolicy &policy) const override
    {
        const auto token = std::make_shared<ProviderToken>(*settings.apns);
        return std::make_shared<ThreadedHandler>(policy.concurrency, [this, settings, token] {
            return [this, &settings, token, client = std::make_shared<ApnsClient>(settings.apns->server)](Run &run) {
                finishEachJob(run, [&](size_t index) {
                    const auto send = [&] { return sendNotification(*client, *token, run, index); };
                    return Outcome::of(sendForCampaign(settings, run, index, send));
                });
            };
        });
    }
};

} // namespace

const Carrier &apnsCarrier()
{
    static const ApnsCarrier carrier;
    return carrier;
}

} // namespace quayside
