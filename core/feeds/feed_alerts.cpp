#include "core/feeds/feed_alerts.h"

#include "core/feeds/brand_state.h"

namespace quayside {
namespace {

AlertKey serverKey(const Brand &brand)
{
    return {AlertKind::ServerDown, brand.location.address.server()};
}

AlertKey untrustedKey(const Brand &brand)
{
    return {AlertKind::Untrusted, brand.location.address.server()};
}

AlertKey pollKey(const Brand &brand)
{
    return {AlertKind::PollFailed, brand.id};
}

AlertKey silenceKey(const Brand &brand)
{
    return {AlertKind::Silent, brand.id};
}

void clearOutage(Transaction &tx, const Alerts &alerts, const Brand &brand)
{
    alerts.clear(tx, serverKey(brand), Tr::tr("The server %1 is back").arg(brand.location.address.server()));
}

} // namespace

void reportFailedImport(Transaction &tx, const Alerts &alerts, const Brand &brand, const Import &import,
                        const QString &cause)
{
    alerts.report(tx, {{AlertKind::ImportFailed, brand.id},
                       Tr::tr("%1: the import of %2 failed").arg(brand.name, import.displayName()),
                       cause,
                       import.job});
}

void reportHeldImport(Transaction &tx, const Alerts &alerts, const Brand &brand, const Import &import,
                      const QString &reason)
{
    alerts.report(tx, {{AlertKind::ImportHeld, brand.id},
                       Tr::tr("%1: %2 is held").arg(brand.name, import.displayName()),
                       reason,
                       import.job});
}

void reportGrownFile(Transaction &tx, const Alerts &alerts, const Brand &brand, const Import &import)
{
    alerts.report(
        tx,
        {{AlertKind::Grown, brand.id},
         Tr::tr("%1: %2 grew while it was imported").arg(brand.name, import.displayName()),
         Tr::tr(
             "Its upload had stalled for longer than \"settle\", so the script got only a part. The whole file is queued again."),
         import.job});
}

void reportIgnoredFile(Transaction &tx, const Alerts &alerts, const Brand &brand, const Import &import)
{
    const QStringList formats = TableFormatNames.of(brand.formats);
    alerts.report(tx, {{AlertKind::Ignored, brand.id},
                       Tr::tr("%1: %2 was ignored").arg(brand.name, import.displayName()),
                       Tr::tr("It is in none of the brand's formats (%1), and was moved to the ignore folder.")
                           .arg(formats.join(u", "_s)),
                       import.job});
}

void raisePollFailure(Transaction &tx, const Alerts &alerts, const Brand &brand, const Error &cause, bool isServerDown)
{
    const QString server = brand.location.address.server();
    const bool isUntrusted = cause.kind == ErrorKind::Untrusted;
    if (isServerDown && !isUntrusted)
        return alerts.raise(tx, {serverKey(brand), Tr::tr("The server %1 is unreachable").arg(server), cause.message});
    clearOutage(tx, alerts, brand);
    if (isUntrusted)
        alerts.raise(tx, {untrustedKey(brand), Tr::tr("The server %1 is not trusted").arg(server), cause.message});
    else
        alerts.raise(tx, {pollKey(brand), Tr::tr("%1 cannot be polled").arg(brand.name), cause.message});
}

void clearPollFailure(Transaction &tx, const Alerts &alerts, const Brand &brand)
{
    clearOutage(tx, alerts, brand);
    alerts.clear(tx, untrustedKey(brand), Tr::tr("The server %1 is trusted").arg(brand.location.address.server()));
    alerts.clear(tx, pollKey(brand), Tr::tr("%1 is being polled again").arg(brand.name));
}

void clearAlertsOfRemovedBrands(Transaction &tx, const Alerts &alerts, const FeedSettings &settings)
{
    for (const Alert &alert : ongoingAlerts(tx.db)) {
        for (const auto keyOf : {serverKey, untrustedKey, pollKey, silenceKey}) {
            if (keyOf({}).kind == alert.key.kind && !std::ranges::contains(settings.brands, alert.key, keyOf))
                alerts.clear(tx, alert.key, Tr::tr("No longer in the settings: %1").arg(alert.key.subject));
        }
    }
}

bool isSilent(Database &db, const Brand &brand, Instant now)
{
    return brand.expect && now - stateOfBrand(db, brand.storedAs).heardAt.value_or(now) > *brand.expect;
}

void watchForSilence(Transaction &tx, const Alerts &alerts, const Brand &brand)
{
    const AlertKey key = silenceKey(brand);
    if (!isSilent(tx.db, brand, tx.now)) {
        alerts.clear(tx, key, Tr::tr("%1 is no longer overdue").arg(brand.name));
    } else if (!isPaused(tx.db, brand.subject())) {
        alerts.raise(tx, {key, Tr::tr("%1 has gone silent").arg(brand.name),
                          Tr::tr("No file has come for over %1.").arg(formatDuration(*brand.expect))});
    }
}

} // namespace quayside
