#pragma once

#include "core/messages/audiences/shop_database.h"
#include "core/messages/channels/carrier.h"
#include "core/templates/message_template.h"

namespace quayside {

/// Turns a campaign's templates into one user's messages.
class Composer
{
public:
    /// `event` is null for a campaign that takes none. `sources` stand in for files of the same name.
    static Result<Composer> load(const MessageSettings &settings, const Campaign &campaign, Instant now,
                                 liquid::Value event = {}, const QMap<QString, QString> &sources = {});

    /// Finds misspelt names, and fields that the campaign needs and the audience lacks.
    Result<> check(const Recipient &sample, ShopDatabase &shop) const;

    Result<QList<InboxMessage>> inboxMessages(const Recipient &user) const;
    /// For each template, the members of a job's payload that do not depend on the address.
    Result<QList<JsonWriter>> payloads(const Carrier &carrier, const Recipient &user) const;

private:
    liquid::Object dataFor(const Recipient &user) const;
    liquid::RenderOptions optionsFor(Destination destination) const;

    Campaign m_campaign;
    liquid::Template m_unsubscribe;
    liquid::Value m_event;
    Instant m_now;
    QList<MessageTemplate> m_templates;
};

} // namespace quayside
