#pragma once

#include "core/base/json.h"
#include "core/messages/ledger.h"

namespace quayside {

/// A channel whose messages leave as jobs, one for each template and address. That is every channel but the inbox.
class Carrier
{
public:
    using UnsubscribeLink = std::function<Result<QString>()>;

    virtual ~Carrier() = default;

    virtual Channel channel() const = 0;
    virtual QString queue() const = 0;

    /// The table of the settings that it needs and they lack, such as "mail". Otherwise empty.
    virtual QString missingSettings(const MessageSettings &settings, const std::optional<MailSettings> &mail) const = 0;
    /// Tries what can be tried without sending.
    virtual Result<> check(const MessageSettings &, Instant) const { return {}; }

    /// The audience's field that says where a user's messages go.
    virtual QString addressField() const = 0;
    virtual Result<QStringList> addressesIn(const liquid::Value &field) const = 0;
    virtual QString whyNoAddress() const = 0;

    /// Adds the message's body to the payload of its job.
    virtual Result<> addBody(JsonWriter &payload, const QString &html, const UnsubscribeLink &link) const = 0;
    /// Only where no settings are missing.
    virtual std::shared_ptr<Handler> makeHandler(const MessageSettings &settings,
                                                 const std::optional<MailSettings> &mail,
                                                 const QueuePolicy &policy) const = 0;

protected:
    /// Sends a job's message unless its campaign or the suppression list says otherwise, and tells the ledger. Where
    /// `send` gives a result with "skipped", the address is suppressed for that reason.
    Result<Outcome> sendForCampaign(const MessageSettings &settings, Run &run, size_t index,
                                    const std::function<Result<Outcome>()> &send) const;
};

/// Null for the inbox.
const Carrier *carrierOf(Channel channel);
QList<const Carrier *> allCarriers();

} // namespace quayside
