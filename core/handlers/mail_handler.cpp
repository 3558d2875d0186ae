#include "core/handlers/mail_handler.h"

#include "core/base/json.h"
#include "core/engine/threaded_handler.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace quayside {
namespace {

Result<MailMessage> messageOf(const MailSettings &settings, const QByteArray &json, const Run &run, size_t index)
{
    const QJsonObject payload = QJsonDocument::fromJson(json).object();
    MailMessage message{.from = settings.from,
                        .subject = payload[u"subject"].toString(),
                        .text = payload[u"text"].toString(),
                        .html = payload[u"html"].toString(),
                        .uniqueId = run.uniqueId(index),
                        .date = run.context()->store.clock().now(),
                        .unsubscribe = QUrl(payload[u"unsubscribe"].toString()).toEncoded()};
    for (const QString &recipient : payload[u"to"].toVariant().toStringList())
        message.to << TRY(MailAddress::parse(recipient));
    if (message.to.isEmpty() || message.subject.isEmpty() || (message.text.isEmpty() && message.html.isEmpty()))
        return fail(Tr::tr("A mail's payload needs \"to\", \"subject\", and \"text\" or \"html\"."));
    return message;
}

} // namespace

Result<Outcome> sendMail(SmtpClient &client, const MailSettings &settings, const QByteArray &payload, Run &run,
                         size_t index)
{
    const MailMessage message = TRY(messageOf(settings, payload, run, index));
    TRY(run.checkpoint(Recovery::Hold, {}, index));
    if (TRY(client.send(message, run.cancelToken())) == Delivery::Accepted)
        return Outcome::done();
    return Outcome::held(Tr::tr("The mail went to the server, but no answer came, so it may or may not be delivered. "
                                "Release the job to send it again, or cancel it."));
}

std::shared_ptr<Handler> makeMailHandler(MailSettings settings, const QueuePolicy &policy)
{
    return std::make_shared<ThreadedHandler>(policy.concurrency, [settings = std::move(settings)] {
        return [&settings, client = std::make_shared<SmtpClient>(settings.server)](Run &run) {
            finishEachJob(run, [&](size_t index) {
                return Outcome::of(sendMail(*client, settings, run.jobs()[index].payload, run, index));
            });
        };
    });
}

QByteArray mailPayload(const QStringList &to, const QString &subject, const QString &text)
{
    const QByteArray recipients = QJsonDocument(QJsonArray::fromStringList(to)).toJson(QJsonDocument::Compact);
    return JsonWriter().raw("to", recipients).text("subject", subject).text("text", text).json();
}

} // namespace quayside
