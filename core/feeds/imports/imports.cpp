#include "core/feeds/imports/imports.h"

#include "core/base/json.h"
#include "core/jobs/amendments.h"
#include "core/jobs/push.h"

namespace quayside {
namespace {

const std::string ChangingColumns =
    "job, size, type, stage, folder, stored_name, target_folder, target_name, clean_name, note_name, has_note, is_missing, rows, "
    "bad_rows, added, changed, removed, download_time, convert_time, script_time, imported_at";

std::optional<Folder> folderOf(const std::optional<Place> &place)
{
    return place ? std::optional(place->folder) : std::nullopt;
}

Import importFrom(const Query &row)
{
    Import import;
    ImportFigures &figures = import.figures;
    std::optional<Folder> folder, targetFolder;
    QByteArray storedName, targetName;
    row.into(import.id, import.brand, import.name, import.arrivedAt, import.isApproved, import.job, import.size,
             import.type, import.stage, folder, storedName, targetFolder, targetName, import.cleanName, import.noteName,
             import.hasNote, import.isMissing, figures.rows, figures.badRows, figures.added, figures.changed,
             figures.removed, figures.downloadTime, figures.convertTime, figures.scriptTime, import.importedAt);
    if (folder)
        import.place = {*folder, storedName};
    if (targetFolder)
        import.target = {*targetFolder, targetName};
    return import;
}

template <typename... Arguments>
QList<Import> importsWhere(Database &db, const char *condition, const Arguments &...arguments)
{
    QList<Import> imports;
    for (Query rows = db.query("SELECT id, brand, name, arrived_at, is_approved, " + ChangingColumns
                                   + " FROM imports WHERE " + condition,
                               arguments...);
         rows.next();)
        imports << importFrom(rows);
    return imports;
}

std::optional<Import> firstOf(const QList<Import> &imports)
{
    return imports.isEmpty() ? std::nullopt : std::optional(imports.first());
}

} // namespace

bool Import::isOpen() const
{
    if (target || stage == ImportStage::Imported)
        return true;
    return !isMissing && !isIn(Folder::Backup) && !isIn(Folder::Ignore) && !hasNote;
}

void saveImport(Transaction &tx, Import &import)
{
    if (import.id == 0) {
        import.arrivedAt = tx.now;
        tx.db.run("INSERT INTO imports (brand, name, arrived_at) VALUES (?, ?, ?)", import.brand, Blob{import.name},
                  tx.now);
        import.id = tx.db.lastInsertedId();
    }
    const ImportFigures &figures = import.figures;
    tx.db.run(
        "UPDATE imports SET (" + ChangingColumns
            + ", is_open, has_files) = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1) WHERE id = ?",
        import.job, import.size, import.type, import.stage, folderOf(import.place),
        Blob{import.place.value_or(Place()).name}, folderOf(import.target), Blob{import.target.value_or(Place()).name},
        Blob{import.cleanName}, Blob{import.noteName}, import.hasNote, import.isMissing, figures.rows, figures.badRows,
        figures.added, figures.changed, figures.removed, figures.downloadTime, figures.convertTime, figures.scriptTime,
        import.importedAt, import.isOpen(), import.id);
}

void forgetImport(Transaction &tx, ImportId id)
{
    tx.db.run("DELETE FROM import_paths WHERE import = ?", id);
    tx.db.run("DELETE FROM import_trails WHERE import = ?", id);
    tx.db.run("DELETE FROM imports WHERE id = ?", id);
}

void queueImport(Transaction &tx, const Brand &brand, Import &import)
{
    import.type = brand.typeOf(import.displayName());
    JsonWriter payload;
    payload.text("brand", brand.id).text("file", import.displayName()).text("type", UploadTypeNames.of(import.type));
    import.job =
        pushJob(tx, {ImportQueue, brand.priority}, {.payload = payload.json(), .lane = brand.storedAs.toUtf8()});
    saveImport(tx, import);
}

void showBrandNameInJobs(Transaction &tx, const QString &storedAs, const QString &name)
{
    const auto jobs = tx.db.column<JobId>("SELECT job FROM imports WHERE brand = ? AND job NOT NULL", storedAs);
    setInPayloads(tx, jobs, u"brand"_s, name);
}

void setApproved(Transaction &tx, std::span<const JobId> jobs, bool approved)
{
    tx.db.run("UPDATE imports SET is_approved = ? WHERE job IN (SELECT value FROM json_each(?))", approved, jobs);
}

std::optional<Import> loadImport(Database &db, ImportId id)
{
    return firstOf(importsWhere(db, "id = ?", id));
}

std::optional<Import> importOfJob(Database &db, JobId job)
{
    return firstOf(importsWhere(db, "job = ?", job));
}

QList<Import> importsOfJobs(Database &db, std::span<const JobId> jobs)
{
    if (jobs.empty()
        || !db.exists("SELECT 1 FROM imports WHERE job BETWEEN ? AND ?", std::ranges::min(jobs),
                      std::ranges::max(jobs)))
        return {};
    return importsWhere(db, "job IN (SELECT value FROM json_each(?))", jobs);
}

QList<Import> openImports(Database &db, const QString &brand)
{
    return importsWhere(
        db, "id IN (SELECT id FROM imports INDEXED BY open_imports WHERE brand = ? AND is_open) ORDER BY id", brand);
}

QList<Import> recentImports(Database &db, const QString &brand, int limit)
{
    return importsWhere(db, "brand = ? ORDER BY id DESC LIMIT ?", brand, limit);
}

std::optional<Import> lastImported(Database &db, const QString &brand)
{
    return firstOf(importsWhere(db, "brand = ? AND imported_at NOT NULL ORDER BY id DESC LIMIT 1", brand));
}

void extendTrail(Transaction &tx, const Import &import)
{
    tx.db.run("INSERT INTO import_trails VALUES (?, ?, ?, ?)", import.id, tx.now, import.place->folder,
              Blob{import.place->name});
}

QList<TrailStep> trailOf(Database &db, ImportId id)
{
    QList<TrailStep> trail;
    for (Query rows = db.query("SELECT at, folder, name FROM import_trails WHERE import = ? ORDER BY rowid", id);
         rows.next();) {
        TrailStep &step = trail.emplaceBack();
        rows.into(step.at, step.place.folder, step.place.name);
    }
    return trail;
}

QList<ImportId> expireImportFiles(Transaction &tx, const Brand &brand)
{
    return tx.db.column<ImportId>(
        "UPDATE imports SET has_files = 0 WHERE id IN (SELECT id FROM imports INDEXED BY imports_with_files "
        "WHERE brand = ? AND has_files AND NOT is_open AND arrived_at <= ? LIMIT 50) RETURNING id",
        brand.storedAs, tx.now - brand.keepChanges);
}

QList<ImportId> pruneImports(Transaction &tx, Duration lifetime)
{
    const auto expired = tx.db.column<ImportId>(
        "SELECT id FROM imports WHERE id < coalesce((SELECT id FROM imports WHERE arrived_at > ? LIMIT 1), 1e18) "
        "AND NOT is_open AND NOT EXISTS (SELECT 1 FROM jobs WHERE jobs.id = job) LIMIT 50",
        tx.now - lifetime);
    for (const ImportId id : expired)
        forgetImport(tx, id);
    return expired;
}

} // namespace quayside
