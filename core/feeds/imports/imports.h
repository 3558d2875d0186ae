#pragma once

// The record of each file that a brand has delivered.

#include "core/feeds/brand.h"
#include "core/jobs/store/store.h"

namespace quayside {

using ImportId = qint64;

struct Place
{
    Folder folder = Folder::Upload;
    QByteArray name;

    bool operator==(const Place &) const = default;
};

/// The numbers are stored.
enum class ImportStage {
    Pending,
    Imported, ///< The script has succeeded and must not run again, but the files are not yet put away.
    Finished,
};

struct ImportFigures
{
    std::optional<qint64> rows;
    qint64 badRows = 0;
    std::optional<qint64> added, changed, removed;
    std::optional<Duration> downloadTime, convertTime, scriptTime;

    bool operator==(const ImportFigures &) const = default;
};

struct Import
{
    ImportId id = 0; ///< Rises in the order of arrival.
    QString brand;   ///< Its `storedAs`, as everywhere in this file.
    QByteArray name; ///< As uploaded.
    Instant arrivedAt;
    bool isApproved = false; ///< Released by an operator, so that no guard holds it again.
    std::optional<JobId> job;
    qint64 size = 0;
    UploadType type = UploadType::Partial;
    ImportStage stage = ImportStage::Pending;
    std::optional<Place> place;  ///< Of the original. Nothing for a dropped file that is not on the server yet.
    std::optional<Place> target; ///< Of a move that was begun, and may or may not have happened.
    QByteArray cleanName;        ///< In `processed`.
    QByteArray noteName;         ///< In `error`.
    bool hasNote = false;        ///< Whether the note has surely been written.
    bool isMissing = false;      ///< Someone else has moved or deleted the original.
    ImportFigures figures;
    std::optional<Instant> importedAt;

    QString displayName() const { return QString::fromUtf8(name); }
    bool isIn(Folder folder) const { return place && place->folder == folder; }
    /// Whether its files still have somewhere to go.
    bool isOpen() const;

    bool operator==(const Import &) const = default;
};

/// Gives a new import its id.
void saveImport(Transaction &tx, Import &import);
void forgetImport(Transaction &tx, ImportId id);
/// Pushes its job into the brand's lane, and saves it.
void queueImport(Transaction &tx, const Brand &brand, Import &import);
void showBrandNameInJobs(Transaction &tx, const QString &storedAs, const QString &name);
void setApproved(Transaction &tx, std::span<const JobId> jobs, bool approved);

std::optional<Import> loadImport(Database &db, ImportId id);
std::optional<Import> importOfJob(Database &db, JobId job);
QList<Import> importsOfJobs(Database &db, std::span<const JobId> jobs);
/// Oldest first.
QList<Import> openImports(Database &db, const QString &brand);
/// Newest first.
QList<Import> recentImports(Database &db, const QString &brand, int limit);
/// The newest of the brand's files that the script has taken.
std::optional<Import> lastImported(Database &db, const QString &brand);

struct TrailStep
{
    Instant at;
    Place place;

    bool operator==(const TrailStep &) const = default;
};

void extendTrail(Transaction &tx, const Import &import);
QList<TrailStep> trailOf(Database &db, ImportId id);

// Each of these returns a few imports, whose files on this machine are then to be removed.
/// Those that are past the brand's `keep_changes`.
QList<ImportId> expireImportFiles(Transaction &tx, const Brand &brand);
/// Forgets those that are past their lifetime, and whose jobs are gone.
QList<ImportId> pruneImports(Transaction &tx, Duration lifetime);

} // namespace quayside
