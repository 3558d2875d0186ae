#include "core/feeds/sources/brand_folders.h"

#include "core/base/files.h"
#include "core/feeds/brand_state.h"
#include "core/feeds/imports/import_files.h"

#include <QBuffer>

namespace quayside {

Result<QList<RemoteEntry>> BrandFolders::list(Folder folder)
{
    std::optional<QList<RemoteEntry>> entries = TRY(m_server.list(m_brand.pathOf(folder), m_cancel));
    if (!entries) {
        TRY(m_server.makeFolder(m_brand.pathOf(folder), m_cancel));
        return {};
    }
    entries->removeIf(std::not_fn(isDelivered));
    return *std::move(entries);
}

Result<> BrandFolders::download(const Place &place, const QString &toPath, const FileServer::Progress &progress)
{
    const auto file = TRY(createFile(toPath));
    return m_server.download(pathOf(place), *file, progress, m_cancel);
}

Result<> BrandFolders::move(Import &import, Folder folder)
{
    TRY(resume(import));
    if (import.isIn(folder))
        return {};
    TRY(removeNote(import));
    import.isMissing = false;
    TRY(claimPlace(import, {folder, import.name}, [&](const Place &place) { import.target = place; }));
    return finishMove(import);
}

Result<> BrandFolders::finishMove(Import &import, const std::function<void(Transaction &)> &onArrival)
{
    const Folder folder = import.target->folder;
    Result<> moved =
        import.place ? rename(import) : putFile(import, ImportFiles(m_store, import).original(), *import.target);
    if (moved) {
        return m_store.write([&](Transaction &tx) {
            if (onArrival)
                onArrival(tx);
            recordArrival(tx, import);
        });
    }
    if (moved.error().kind != ErrorKind::Transient)
        return moved;

    TRY(resume(import));
    if (import.isMissing)
        return fail(Tr::tr("%1 is no longer on the server.").arg(QString::fromUtf8(pathOf(*import.place))));
    return import.isIn(folder) ? Result<>() : moved;
}

Result<> BrandFolders::resume(Import &import)
{
    if (!import.target)
        return {};
    // In `upload` the brand may have put a new file under the old name, so there the source proves nothing.
    const bool isSourceOurs = import.place && !import.isIn(Folder::Upload);
    const bool hasStayed = isSourceOurs && TRY(sizeOf(*import.place));
    const bool hasArrived = !hasStayed && TRY(sizeOf(*import.target));
    return m_store.write([&](Transaction &tx) {
        if (hasArrived)
            return recordArrival(tx, import);
        release(tx, *std::exchange(import.target, std::nullopt));
        import.isMissing = isSourceOurs && !hasStayed;
        saveImport(tx, import);
    });
}

Result<> BrandFolders::fileAsImported(Import &import)
{
    TRY(resume(import));
    const bool isStillThere = import.isIn(Folder::Processing) && !import.isMissing;
    if (isStillThere && TRY(sizeOf(*import.place)) > import.size)
        return handOver(import);

    // A workspace that was restored from a backup may lack the clean file.
    const ImportFiles files(m_store, import);
    const bool needsClean = QFile::exists(files.clean())
                            && (import.cleanName.isEmpty() || !TRY(sizeOf({Folder::Processed, import.cleanName})));
    TRY(claimLastPlaces(import, needsClean, isStillThere));
    if (needsClean)
        TRY(putFile(import, files.clean(), {Folder::Processed, import.cleanName}));

    const auto finish = [&](Transaction &tx) {
        import.stage = ImportStage::Finished;
        saveImport(tx, import);
        addToFolderCount(tx, m_brand.storedAs, Folder::Processed, 1);
    };
    if (const Result<> moved = isStillThere ? finishMove(import, finish) : Result<>(); !moved && !import.isMissing)
        return moved;
    if (import.stage != ImportStage::Finished)
        TRY(m_store.write(finish));
    files.removeWorkingCopies();
    return {};
}

/// Both in one commit. Another brand that shares a folder may take a name between the look and the commit.
Result<> BrandFolders::claimLastPlaces(Import &import, bool forClean, bool forOriginal)
{
    const auto isTaken = [&](const Place &place) {
        return m_store.read([&](Database &db) { return isReserved(db, place, import.id); });
    };
    for (bool isClaimed = false; !isClaimed;) {
        std::optional<Place> clean, original;
        if (forClean)
            clean = TRY(freePlace(import, {Folder::Processed, cleanNameOf(import.name)}, isTaken));
        if (forOriginal) {
            original = TRY(freePlace(import, {Folder::Backup, import.name}, [&](const Place &place) {
                return clean && pathOf(place) == pathOf(*clean) ? true : isTaken(place);
            }));
        }
        isClaimed = TRY(m_store.write([&](Transaction &tx) {
            if ((clean && !reserve(tx, import, *clean)) || (original && !reserve(tx, import, *original)))
                return false;
            import.cleanName = clean ? clean->name : import.cleanName;
            import.target = original;
            saveImport(tx, import);
            return true;
        }));
    }
    return {};
}

Result<> BrandFolders::handOver(Import &import)
{
    TRY(m_store.write([&](Transaction &tx) {
        // Its size is out of date, so it will wait for the file to settle.
        Import whole{.brand = import.brand, .name = import.name, .size = import.size, .place = import.place};
        release(tx, *std::exchange(import.place, std::nullopt));
        import.stage = ImportStage::Finished;
        import.isMissing = true;
        saveImport(tx, import);
        queueImport(tx, m_brand, whole);
        reserve(tx, whole, *whole.place);
        extendTrail(tx, whole);
    }));
    ImportFiles(m_store, import).removeWorkingCopies();
    return {};
}

Result<> BrandFolders::fileAsFailed(Import &import, const QString &reason)
{
    TRY(move(import, Folder::Error));
    ImportFiles(m_store, import).removeWorkingCopies();
    TRY(removeNote(import));
    QBuffer note;
    note.setData(reason.toUtf8() + '\n');
    note.open(QIODevice::ReadOnly);
    const QByteArray name = import.place->name.size() > 250 ? withSuffix(import.name, "why") : import.place->name;
    const Place place = TRY(
        claimPlace(import, {Folder::Error, name + ".txt"}, [&](const Place &free) { import.noteName = free.name; }));
    TRY(put(import, note, place));
    import.hasNote = true;
    return save(import);
}

Result<Place> BrandFolders::freePlace(const Import &import, Place wish,
                                      const std::function<Result<bool>(const Place &)> &isTaken)
{
    const QByteArray name = wish.name;
    for (qint64 number = std::max<qint64>(import.id, 2); TRY(sizeOf(wish)) || TRY(isTaken(wish)); ++number)
        wish.name = withSuffix(name, QByteArray::number(number));
    return wish;
}

bool BrandFolders::reserve(Transaction &tx, const Import &import, const Place &place) const
{
    return tx.db.run("INSERT INTO import_paths VALUES (?1, ?2) ON CONFLICT DO UPDATE SET import = ?2 WHERE import = ?2",
                     keyOf(place), import.id)
           > 0;
}

bool BrandFolders::isReserved(Database &db, const Place &place, ImportId except) const
{
    return db.exists("SELECT 1 FROM import_paths WHERE path = ? AND import != ?", keyOf(place), except);
}

void BrandFolders::release(Transaction &tx, const Place &place) const
{
    tx.db.run("DELETE FROM import_paths WHERE path = ?", keyOf(place));
}

Result<> BrandFolders::rename(const Import &import)
{
    return withFolder(import.target->folder,
                      [&] { return m_server.rename(pathOf(*import.place), pathOf(*import.target), m_cancel); });
}

void BrandFolders::recordArrival(Transaction &tx, Import &import) const
{
    if (import.place) {
        release(tx, *import.place);
        addToFolderCount(tx, m_brand.storedAs, import.place->folder, -1);
    }
    import.place = std::exchange(import.target, std::nullopt).value();
    addToFolderCount(tx, m_brand.storedAs, import.place->folder, 1);
    saveImport(tx, import);
    extendTrail(tx, import);
}

Result<Place> BrandFolders::claimPlace(Import &import, const Place &wish,
                                       const std::function<void(const Place &)> &remember)
{
    return freePlace(import, wish, [&](const Place &place) {
        return m_store.write([&](Transaction &tx) {
            if (!reserve(tx, import, place))
                return true;
            remember(place);
            saveImport(tx, import);
            return false;
        });
    });
}

Result<> BrandFolders::put(const Import &import, QIODevice &content, const Place &place)
{
    const QByteArray unfinished =
        pathOf({place.folder, m_store.identity() + '-' + QByteArray::number(import.id) + ".part"});
    TRY(withFolder(place.folder, [&] {
        content.seek(0);
        return m_server.upload(content, unfinished, m_cancel);
    }));
    return m_server.rename(unfinished, pathOf(place), m_cancel);
}

Result<> BrandFolders::putFile(const Import &import, const QString &path, const Place &place)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    return put(import, file, place);
}

Result<> BrandFolders::withFolder(Folder folder, const std::function<Result<>()> &step)
{
    Result<> result = step();
    if (result || result.error().kind != ErrorKind::Transient || TRY(m_server.list(m_brand.pathOf(folder), m_cancel)))
        return result;
    TRY(m_server.makeFolder(m_brand.pathOf(folder), m_cancel));
    return step();
}

Result<> BrandFolders::removeNote(Import &import)
{
    if (import.noteName.isEmpty())
        return {};
    const Place note{Folder::Error, import.noteName};
    TRY(m_server.remove(pathOf(note), m_cancel));
    import.noteName.clear();
    import.hasNote = false;
    return m_store.write([&](Transaction &tx) {
        release(tx, note);
        saveImport(tx, import);
    });
}

Result<> BrandFolders::save(Import &import)
{
    return m_store.write([&](Transaction &tx) { saveImport(tx, import); });
}

} // namespace quayside
