#include "core/workspace/backup/backup.h"

#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/feeds/brand_state.h"
#include "core/feeds/imports/import_files.h"
#include "core/jobs/audit.h"
#include "core/workspace/backup/archive.h"
#include "core/workspace/backup/staging.h"
#include "core/workspace/scripts.h"

namespace quayside {
namespace {

Result<> copyFile(const QDir &from, const QString &path, const QDir &to)
{
    to.mkpath(QFileInfo(path).path());
    if (QFile source(from.filePath(path)); !to.exists(path) && !source.copy(to.filePath(path)))
        return fail(Tr::tr("Cannot copy %1: %2.").arg(path, source.errorString()));
    return {};
}

/// A hard link keeps a file that the engine removes meanwhile, and takes neither time nor space.
Result<> pinFiles(const QDir &from, const QDir &to)
{
    for (const QString &path : filesUnder(from, u"files"_s)) {
        const QFileInfo link(to.filePath(path));
        if (link.exists())
            continue;
        to.mkpath(link.path());
        std::error_code error;
        std::filesystem::create_hard_link(QFileInfo(from, path).filesystemFilePath(), link.filesystemFilePath(), error);
        // Not every disk has links.
        if (const Result<> copied = error ? copyFile(from, path, to) : Result<>(); !copied && from.exists(path))
            return copied;
    }
    return {};
}

Result<> copyStoreAndFiles(Workspace &workspace, const QDir &to)
{
    TRY(pinFiles(workspace.folder(), to));
    TRY(workspace.store().copyTo(to.filePath(StoreFileName)));
    TRY(pinFiles(workspace.folder(), to));

    const auto copy = TRY(Store::open(to.filePath(StoreFileName), storeMigrations(), workspace.store().clock()));
    TRY(copy->verify());
    for (const auto settings = workspace.settings(); const Brand &brand : settings->feeds.brands) {
        const auto baseline = TRY(copy->read([&](Database &db) { return stateOfBrand(db, brand.storedAs).baseline; }));
        if (baseline && !QFile::exists(ImportFiles(*copy, *baseline).baseline()))
            return fail(Tr::tr("The files of %1 changed while the store was copied. Try again.").arg(brand.name),
                        ErrorKind::Transient);
    }
    return copy->write([&](Transaction &tx) { audit(tx, currentUserName(), BackupAction, workspace.folder().path()); });
}

} // namespace

Result<> backUp(Workspace &workspace, const QString &archivePath, const CancelToken &cancel)
{
    if (QFileInfo::exists(archivePath))
        return fail(Tr::tr("%1 exists already.").arg(archivePath));
    const QDir &folder = workspace.folder();
    const auto staging = TRY(BackupStaging::begin(folder, archivePath));
    TRY(copyStoreAndFiles(workspace, staging->folder()));
    for (const QString &path :
         QStringList(SettingsFileName) + filesUnder(folder, u"templates"_s) + scriptsOf(*workspace.settings()))
        TRY(copyFile(folder, path, staging->folder()));

    TRY(writeArchive(staging->folder(), staging->unfinishedArchive(), cancel));
    if (QFile unfinished(staging->unfinishedArchive()); !unfinished.rename(archivePath))
        return cannotWrite(archivePath, unfinished.errorString());
    return syncToDisk(QFileInfo(archivePath).filesystemAbsolutePath());
}

} // namespace quayside
