#include "core/messages/channels/carrier.h"

#include "core/messages/campaign_jobs.h"
#include "core/messages/channels/apns_carrier.h"
#include "core/messages/channels/mail_carrier.h"

namespace quayside {

const Carrier *carrierOf(Channel channel)
{
    switch (channel) {
    case Channel::Inbox:
        return nullptr;
    case Channel::Email:
        return &mailCarrier();
    case Channel::Push:
        return &apnsCarrier();
    }
    std::unreachable();
}

QList<const Carrier *> allCarriers()
{
    QList<const Carrier *> carriers = transformed(ChannelNames.values(), carrierOf);
    carriers.removeAll(nullptr);
    return carriers;
}

Result<Outcome> Carrier::sendForCampaign(const MessageSettings &settings, Run &run, size_t index,
                                         const std::function<Result<Outcome>()> &send) const
{
    const QByteArray &payload = run.jobs()[index].payload;
    LedgerEntry entry{{jsonText(payload, "campaign"), jsonText(payload, "user"), jsonText(payload, "occurrence")},
                      channel()};
    if (const std::optional<Outcome> later = TRY(postponement(settings, entry.key.campaign, run, index)))
        return *later;

    const QString address = jsonText(payload, "to");
    const auto reason = TRY(run.context()->store.read([&](Database &db) { return suppressionOf(db, address); }));
    Outcome outcome = reason ? Outcome::done(JsonWriter().text("skipped", *reason).json()) : TRY(send());
    if (outcome.kind != Outcome::Kind::Done)
        return outcome;
    entry.detail = jsonText(outcome.result, "skipped");
    entry.state = entry.detail.isEmpty() ? LedgerState::Sent : LedgerState::Skipped;
    outcome.alsoCommit = [entry, address, isSuppressed = reason.has_value()](Transaction &tx, JobState) {
        settleInLedger(tx, entry);
        if (entry.state == LedgerState::Sent)
            countSent(tx, entry.key.campaign, 1);
        else if (!isSuppressed)
            suppress(tx, address, entry.detail);
    };
    return outcome;
}

} // namespace quayside
