#include "core/feeds/feed_alerts.h"

#include "core/feeds/brand_state.h"

namespace quayside {
namespace {

QString serverKey(const Brand &brand)
{
    return u"server:"_s + brand.location.address.server();
}

} // namespace

void reportFailedImport(Transaction &tx, const Alerts &alerts, const Brand &brand, const Import &import,
                        const QString &cause)
{
    alerts.report(tx, {u"import-failed:"_s + brand.id,
                       Tr::tr("%1: the import of %2 failed").arg(brand.name, import.displayName()), cause, import.job});
}

void reportHeldImport(Transaction &tx, const Alerts &alerts, const Brand &brand, const Import &import,
                      const QString &reason)
{
    alerts.report(tx, {u"import-held:"_s + brand.id, Tr::tr("%1: %2 is held").arg(brand.name, import.displayName()),
                       reason, import.job});
}

void reportGrownFile(Transaction &tx, const Alerts &alerts, const Brand &brand, const Import &import)
{
    alerts.report(
        tx,
        {u"grown:"_s + brand.id, Tr::tr("%1: %2 grew while it was imported").arg(brand.name, import.displayName()),
         Tr::tr(
             "Its upload had stalled for longer than \"settle\", so the script got only a part. The whole file is queued again."),
         import.job});
}

void reportIgnoredFile(Transaction &tx, const Alerts &alerts, const Brand &brand, const Import &import)
{
    QStringList formats;
    for (const TableFormat format : brand.formats)
        formats << TableFormatNames.of(format);
    alerts.report(tx, {u"ignored:"_s + brand.id, Tr::tr("%1: %2 was ignored").arg(brand.name, import.displayName()),
                       Tr::tr("It is in none of the brand's formats (%1), and was moved to the ignore folder.")
                           .arg(formats.join(u", "_s)),
                       import.job});
}

void raisePollFailure(Transaction &tx, const Alerts &alerts, const Brand &brand, const QString &cause,
                      bool isServerDown)
{
    if (isServerDown)
        alerts.raise(
            tx, {serverKey(brand), Tr::tr("The server %1 is unreachable").arg(brand.location.address.server()), cause});
    else
        alerts.raise(tx, {u"poll:"_s + brand.id, Tr::tr("%1 cannot be polled").arg(brand.name), cause});
}

void clearPollFailure(Transaction &tx, const Alerts &alerts, const Brand &brand)
{
    alerts.clear(tx, serverKey(brand), Tr::tr("The server %1 is back").arg(brand.location.address.server()));
    alerts.clear(tx, u"poll:"_s + brand.id, Tr::tr("%1 is being polled again").arg(brand.name));
}

bool isSilent(Database &db, const Brand &brand, Instant now)
{
    return brand.expect && now - stateOfBrand(db, brand.id).heardAt.value_or(now) > *brand.expect;
}

void watchForSilence(Transaction &tx, const Alerts &alerts, const Brand &brand)
{
    const QString key = u"silent:"_s + brand.id;
    if (!isSilent(tx.db, brand, tx.now)) {
        alerts.clear(tx, key, Tr::tr("%1 is no longer overdue").arg(brand.name));
    } else if (!isPaused(tx.db, {PauseKind::Brand, brand.id})) {
        alerts.raise(tx, {key, Tr::tr("%1 has gone silent").arg(brand.name),
                          Tr::tr("No file has come for over %1.").arg(formatDuration(*brand.expect))});
    }
}

} // namespace quayside
