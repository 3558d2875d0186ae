#include "core/operations/feeds/feed_actions.h"

#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/feeds/brand_state.h"
#include "core/feeds/imports/import_actions.h"
#include "core/feeds/imports/import_files.h"
#include "core/jobs/audit.h"
#include "core/jobs/store/stored_names.h"
#include "core/operations/feeds/feed_views.h"
#include "core/operations/settings/settings_edit.h"

namespace quayside {
namespace {

struct PastFile
{
    Brand brand;
    Import import;

    static Result<PastFile> load(Workspace &workspace, ImportId id)
    {
        const std::optional<Import> import =
            TRY(workspace.store().read([&](Database &db) { return loadImport(db, id); }));
        if (!import)
            return fail(Tr::tr("There is no file %1.").arg(id));
        if (!import->place)
            return fail(Tr::tr("%1 is not on the server yet.").arg(import->displayName()));
        const QString brand = TRY(
            workspace.store().read([&](Database &db) { return latestNameOf(db, {PauseKind::Brand, import->brand}); }));
        return PastFile{TRY(workspace.settings()->brand(brand)), *import};
    }

    Result<StagedFile> fetch(Workspace &workspace, const CancelToken &cancel) const
    {
        return fetchFile(workspace, brand.location.address,
                         joinPath(brand.pathOf(import.place->folder), import.place->name), import.displayName(),
                         cancel);
    }
};

/// The folders on its way from `root` may be new too.
Result<> moveDurably(const QString &from, const QFileInfo &to, const QString &root)
{
    if (!QDir().mkpath(to.path()) || !QFile::rename(from, to.filePath()))
        return fail(Tr::tr("Cannot write %1.").arg(to.filePath()));
    for (QString folder = to.path(); folder.startsWith(root); folder = QFileInfo(folder).path())
        TRY(syncToDisk(QDir(folder).filesystemPath()));
    return {};
}

Result<JobId> queueCopy(Workspace &workspace, const Brand &brand, const StagedFile &copy, const QString &action)
{
    const QFileInfo file(copy.path);
    Import import{.brand = brand.storedAs, .name = copy.name.toUtf8(), .size = file.size()};
    if (import.name.contains('\n') || import.name.contains('\r') || !isDelivered({import.name})
        || !brand.accepts(copy.name))
        return fail(Tr::tr("%1 is not in one of the formats of %2.").arg(copy.name, brand.name));
    TRY(syncToDisk(file.filesystemFilePath()));

    // The file is in its place before the job that needs it is committed.
    return TRY(workspace.store().write([&](Transaction &tx) -> Result<JobId> {
        saveImport(tx, import);
        const ImportFiles files(workspace.store(), import);
        const QFileInfo original(files.original());
        files.removeWorkingCopies();
        if (const Result<> placed = moveDurably(copy.path, original, files.root()); !placed) {
            forgetImport(tx, import.id);
            return Failure(placed.error());
        }
        queueImport(tx, brand, import);
        audit(tx, currentUserName(), action, u"brand:%1 %2"_s.arg(brand.id, import.displayName()), 1);
        return *import.job;
    }));
}

} // namespace

Result<int> pollNow(Workspace &workspace, const QString &brand)
{
    const auto settings = workspace.settings();
    const QList<Brand> brands = brand.isEmpty() ? settings->feeds.brands.values() : QList{TRY(settings->brand(brand))};
    const int polls = TRY(workspace.store().write([&](Transaction &tx) {
        int queued = 0;
        for (const Brand &each : brands) {
            if (isPaused(tx.db, each.subject()))
                continue;
            requestRescan(tx, each);
            ++queued;
        }
        return queued;
    }));
    if (polls == 0 && !brand.isEmpty())
        return fail(Tr::tr("The brand %1 is paused.").arg(brand));
    return polls;
}

Result<std::optional<QList<Upload>>> listUploads(Workspace &workspace, const Brand &brand)
{
    QList<Upload> uploads;
    const auto entries = TRY(browseFolder(workspace, brand.location.address, brand.pathOf(Folder::Upload), {}));
    for (const RemoteEntry &entry : entries.value_or(QList<RemoteEntry>())) {
        const QString name = QString::fromUtf8(entry.name);
        if (isDelivered(entry))
            uploads << Upload{name, entry.size, brand.accepts(name) ? std::optional(brand.typeOf(name)) : std::nullopt};
    }
    return entries ? std::optional(uploads) : std::nullopt;
}

Result<JobId> dropFile(Workspace &workspace, const QString &brand, const QString &path)
{
    const Brand target = TRY(workspace.settings()->brand(brand));
    const StagedFile copy = TRY(StagedFile::reserve(workspace, QFileInfo(path).fileName()));
    if (QFile source(path); !source.copy(copy.path))
        return fail(Tr::tr("Cannot read %1: %2.").arg(path, source.errorString()));
    QFile::setPermissions(copy.path, QFile::ReadOwner | QFile::WriteOwner);
    return queueCopy(workspace, target, copy, u"drop"_s);
}

Result<Reimport> importAgain(Workspace &workspace, ImportId id, bool isConfirmed)
{
    const PastFile past = TRY(PastFile::load(workspace, id));
    const QString question =
        TRY(workspace.store().read([&](Database &db) { return overtakenWarning(db, past.import); }));
    if (!question.isEmpty() && !isConfirmed)
        return Reimport{.question = question};
    return Reimport{TRY(queueCopy(workspace, past.brand, TRY(past.fetch(workspace, {})), u"import again"_s))};
}

Result<Original> fetchOriginal(Workspace &workspace, ImportId id, const CancelToken &cancel)
{
    const PastFile past = TRY(PastFile::load(workspace, id));
    return Original{past.brand, TRY(past.fetch(workspace, cancel))};
}

Result<TablePreview> previewFile(Workspace &workspace, ImportId id, const CancelToken &cancel)
{
    const Original original = TRY(fetchOriginal(workspace, id, cancel));
    return previewSample(original.file, original.brand.table);
}

Result<> setBrandPriority(Workspace &workspace, const QString &brand, Priority priority)
{
    TRY(workspace.settings()->brand(brand));
    return saveSettings(workspace, {{u"brands"_s, brand}, {{u"priority"_s, PriorityNames.of(priority)}}});
}

} // namespace quayside
