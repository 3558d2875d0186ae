#pragma once

// What operators are told about brands.

#include "core/alerts/alerts.h"
#include "core/feeds/imports/imports.h"

namespace quayside {

void reportFailedImport(Transaction &tx, const Alerts &alerts, const Brand &brand, const Import &import,
                        const QString &cause);
void reportHeldImport(Transaction &tx, const Alerts &alerts, const Brand &brand, const Import &import,
                      const QString &reason);
void reportGrownFile(Transaction &tx, const Alerts &alerts, const Brand &brand, const Import &import);
void reportIgnoredFile(Transaction &tx, const Alerts &alerts, const Brand &brand, const Import &import);

/// A fault of the whole server is one alert, however many brands it has.
void raisePollFailure(Transaction &tx, const Alerts &alerts, const Brand &brand, const Error &cause, bool isServerDown);
void clearPollFailure(Transaction &tx, const Alerts &alerts, const Brand &brand);
void clearAlertsOfRemovedBrands(Transaction &tx, const Alerts &alerts, const FeedSettings &settings);

/// Whether nothing has come from the brand for longer than it `expect`s.
bool isSilent(Database &db, const Brand &brand, Instant now);
void watchForSilence(Transaction &tx, const Alerts &alerts, const Brand &brand);

} // namespace quayside
