#include "core/messages/channels/mail_carrier.h"

#include "core/engine/threaded_handler.h"
#include "core/messages/channels/layout.h"
#include "core/messages/channels/plain_text.h"

namespace quayside {
namespace {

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

class MailCarrier : public Carrier
{
public:
    Channel channel() const override { return Channel::Email; }
    QString queue() const override { return MailQueue; }
    QString addressField() const override { return u"email"_s; }
    QString whyNoAddress() const override { return Tr::tr("The user has no mail address."); }

    QString missingSettings(const MessageSettings &, const std::optional<MailSettings> &mail) const override
    {
        return mail ? QString() : u"mail"_s;
    }

    Result<QStringList> addressesIn(const liquid::Value &field) const override
    {
        if (field.text().trimmed().isEmpty())
            return {};
        return QStringList{QString::fromLatin1(TRY(MailAddress::parse(field.text())).address)};
    }

    Result<> addBody(JsonWriter &payload, const QString &html, const UnsubscribeLink &link) const override
    {
        payload.text("text", plainTextOf(html)).text("content", html).text("unsubscribe", TRY(link()));
        return {};
    }

    std::shared_ptr<Handler> makeHandler(const MessageSettings &settings, const std::optional<MailSettings> &mail,
                                         const QueuePolicy &policy) const override
    {
        return std::make_shared<ThreadedHandler>(policy.concurrency, [this, settings, mail = *mail] {
            return [this, &settings, &mail, client = std::make_shared<SmtpClient>(mail.server)](Run &run) {
                finishEachJob(run, [&](size_t index) {
                    const QByteArray &payload = run.jobs()[index].payload;
                    const bool isComposed = jsonField(payload, "content").has_value();
                    const auto send = [&] {
                        return sendMail(*client, mail, isComposed ? finishedMail(mail, payload) : payload, run, index);
                    };
                    const bool isInLedger = isComposed && jsonField(payload, "campaign");
                    return Outcome::of(isInLedger ? sendForCampaign(settings, run, index, send) : send());
                });
            };
        });
    }
};

} // namespace

const Carrier &mailCarrier()
{
    static const MailCarrier carrier;
    return carrier;
}

} // namespace quayside
