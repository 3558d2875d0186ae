#include "core/messages/composer.h"

#include "core/base/files.h"
#include "core/messages/channels/layout.h"
#include "core/messages/channels/plain_text.h"

#include <QRegularExpression>

namespace quayside {
namespace {

QString addressField(Channel channel)
{
    return channel == Channel::Email ? u"email"_s : u"device_token"_s;
}

} // namespace

Result<Composer> Composer::load(const MessageSettings &settings, const Campaign &campaign, Instant now,
                                liquid::Value event, const QMap<QString, QString> &sources)
{
    Composer composer;
    composer.m_campaign = campaign;
    composer.m_unsubscribe = settings.unsubscribe;
    composer.m_event = std::move(event);
    composer.m_now = now;
    for (const QString &name : campaign.templates) {
        const QString source = sources.contains(name)
                                   ? sources[name]
                                   : QString::fromUtf8(TRY(readTextFile(settings.templates.filePath(name))));
        composer.m_templates << TRY(MessageTemplate::parse(name, source));
        TRY(composer.m_templates.last().requireSubject());
    }
    return composer;
}

Result<> Composer::check(const Recipient &sample, ShopDatabase &shop) const
{
    for (const MessageTemplate &each : m_templates)
        TRY(each.checkNames(dataFor(sample), [&](const QString &field) { return shop.someUserHas(field); }));

    const liquid::Object &row = *sample.row.as<liquid::Object>();
    QStringList needed;
    for (const Channel channel : m_campaign.channels) {
        if (channel != Channel::Inbox)
            needed << addressField(channel);
    }
    if (!m_campaign.key.isEmpty() && m_campaign.eventQueue.isEmpty())
        needed << m_campaign.key;
    for (const QString &field : std::as_const(needed)) {
        if (!row.isOpen && !row.find(field))
            return fail(Tr::tr("The audience of %1 needs a column \"%2\".").arg(m_campaign.name, field));
    }
    return {};
}

Result<QList<InboxMessage>> Composer::inboxMessages(const Recipient &user) const
{
    const liquid::Object data = dataFor(user);
    const liquid::RenderOptions options = optionsFor(Destination::Markdown);
    QList<InboxMessage> messages;
    for (const MessageTemplate &each : m_templates) {
        QString subject = TRY(each.subject(data, options));
        QString body = TRY(each.body(data, options));
        messages << InboxMessage{std::move(subject), std::move(body).trimmed()};
    }
    return messages;
}

Result<QList<JsonWriter>> Composer::payloads(Channel channel, const Recipient &user) const
{
    const liquid::Object data = dataFor(user);
    const liquid::RenderOptions options = optionsFor(Destination::Text);
    QList<JsonWriter> payloads;
    for (const MessageTemplate &each : m_templates) {
        JsonWriter &payload = payloads.emplaceBack();
        payload.text("subject", TRY(each.subject(data, options)));
        const QString html = TRY(each.html(data, options));
        if (channel == Channel::Push) {
            payload.text("text", notificationText(html));
        } else {
            payload.text("text", plainTextOf(html)).text("content", html);
            payload.text("unsubscribe", TRY(m_unsubscribe.render(data, optionsFor(Destination::Url))));
        }
    }
    return payloads;
}

Result<QStringList> Composer::addresses(Channel channel, const Recipient &user)
{
    static const QRegularExpression separator(uR"([\s,{}\[\]"]+)"_s); // Also reads an array's text, in SQL or JSON.
    static const QRegularExpression hexadecimal(uR"(\A[[:xdigit:]]{1,400}\z)"_s);
    const liquid::Value field = user.row.at(addressField(channel));
    QStringList found;
    if (channel == Channel::Email) {
        if (!field.text().trimmed().isEmpty())
            found << QString::fromLatin1(TRY(MailAddress::parse(field.text())).address);
        return found;
    }
    for (const liquid::Value &item : field.flattened())
        found += item.text().split(separator, Qt::SkipEmptyParts);
    for (const QString &token : std::as_const(found)) {
        if (!token.contains(hexadecimal))
            return fail(Tr::tr("\"%1\" is not a device token.").arg(token.left(80)));
    }
    found.removeDuplicates();
    return found;
}

liquid::Object Composer::dataFor(const Recipient &user) const
{
    liquid::Object data{{{u"user"_s, user.row}}};
    if (!m_campaign.eventQueue.isEmpty())
        data.members.emplace_back(u"event"_s, m_event);
    return data;
}

liquid::RenderOptions Composer::optionsFor(Destination destination) const
{
    return {.destination = destination, .now = m_now, .zone = m_campaign.zone};
}

} // namespace quayside
