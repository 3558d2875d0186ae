#include "core/messages/campaign.h"

#include "core/base/json.h"
#include "core/base/unknown_name.h"

namespace quayside {

Schedule Campaign::schedule() const
{
    return {.subject = subject(),
            .timing = timing.value_or(1h),
            .queue = CampaignQueue,
            .payload = JsonWriter().text("campaign", storedAs).json(),
            .isRoutine = timing && std::holds_alternative<Duration>(*timing)};
}

QString Campaign::periodAt(Instant now) const
{
    if (!repeat)
        return {};
    // Periods follow the local clock from a Monday, so that days and weeks are those of the calendar.
    constexpr Instant FirstMonday(std::chrono::days(4));
    const Instant local = now + std::chrono::seconds(zone.offsetFromUtc(toDateTime(now)));
    return toIsoText(local - (local - FirstMonday) % *repeat).chopped(1).remove(u".000"_s);
}

Duration Campaign::quietFor(Instant now) const
{
    if (!quiet)
        return 0ms;
    const QDateTime local = toDateTime(now).toTimeZone(zone);
    const bool hasBegun = local.time() >= quiet->from;
    const bool hasEnded = local.time() >= quiet->until;
    if (quiet->from < quiet->until ? !hasBegun || hasEnded : !hasBegun && hasEnded)
        return 0ms;
    // Where a change of the clocks skips the end, a later look finds that it has passed.
    const QDateTime end(local.date().addDays(hasEnded), quiet->until, zone);
    return end.isValid() ? std::max<Duration>(toInstant(end) - now, 1s) : 15min;
}

QString whyWorkWaitsForCampaign(const QString &name)
{
    return Tr::tr("The settings have no campaign \"%1\". Its work goes on when they have it again.").arg(name);
}

QString eventField(const QByteArray &event, const QString &name)
{
    const QString own = jsonText(event, name.toUtf8());
    return own.isEmpty() ? jsonText(event, "payload." + name.toUtf8()) : own;
}

Result<Campaign> MessageSettings::campaign(const QString &name) const
{
    if (campaigns.contains(name))
        return campaigns[name];
    return unknownName(Tr::tr("The settings have no campaign \"%1\"."), name, campaigns.keys());
}

const Campaign *MessageSettings::campaignStoredAs(const QString &storedAs) const
{
    const auto found = std::ranges::find(campaigns, storedAs, &Campaign::storedAs);
    return found == campaigns.end() ? nullptr : &*found;
}

bool MessageSettings::takesEventsFrom(const QString &queue) const
{
    return std::ranges::any_of(campaigns, [&](const Campaign &each) { return each.eventQueue == queue; });
}

} // namespace quayside
