#include "core/messages/composer.h"

#include "core/base/files.h"

namespace quayside {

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
        if (const Carrier *carrier = carrierOf(channel))
            needed << carrier->addressField();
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

Result<QList<JsonWriter>> Composer::payloads(const Carrier &carrier, const Recipient &user) const
{
    const liquid::Object data = dataFor(user);
    const liquid::RenderOptions options = optionsFor(Destination::Text);
    const auto link = [&] { return m_unsubscribe.render(data, optionsFor(Destination::Url)); };
    QList<JsonWriter> payloads;
    for (const MessageTemplate &each : m_templates) {
        JsonWriter &payload = payloads.emplaceBack();
        payload.text("subject", TRY(each.subject(data, options)));
        const QString html = TRY(each.html(data, options));
        TRY(carrier.addBody(payload, html, link));
    }
    return payloads;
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
