#pragma once

// What the store keeps about a brand, besides its imports.

#include "core/engine/schedules.h"
#include "core/feeds/imports/imports.h"

namespace quayside {

struct BrandState
{
    std::optional<Instant> heardAt; ///< When the last file came, or else the brand was added.
    std::optional<Instant> polledAt;
    QString pollError;
    bool needsTrust = false; ///< The poll failed because the server is not trusted.
    bool wantsRescan = false;
    std::optional<qint64> fullRows; ///< Of the last full upload that was imported.
    std::optional<ImportId> baseline;
    QString baselineKey;
};

BrandState stateOfBrand(Database &db, const QString &brand);
/// `error` has no message after a good poll.
void notePoll(Transaction &tx, const QString &brand, const Error &error);
void noteDelivery(Transaction &tx, const QString &brand);
/// Takes the import's rows, and its baseline if the brand has a key, as what later files are compared with.
void noteImported(Transaction &tx, const Brand &brand, const Import &import, const QStringList &missingColumns);
/// Those that every imported upload of this type has had. None before the brand's first import.
QStringList newlyMissing(Database &db, const Import &import, QStringList missingColumns);
/// Polls now, or after the poll that is running. That poll looks at all seven folders, and tries a server that was
/// given a rest.
void requestRescan(Transaction &tx, const Brand &brand);
void setWantsRescan(Transaction &tx, const QString &brand, bool wanted);

/// Nothing for a folder that has not been looked at.
ForEachFolder<std::optional<qint64>> folderCounts(Database &db, const QString &brand);
void setFolderCount(Transaction &tx, const QString &brand, Folder folder, qint64 files);
void addToFolderCount(Transaction &tx, const QString &brand, Folder folder, int files);

Schedule pollSchedule(const Brand &brand);

} // namespace quayside
