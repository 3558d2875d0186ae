#pragma once

#include "core/feeds/imports/imports.h"

namespace quayside {

/// A brand's seven folders, over one connection, kept in step with the store.
///
/// A move is recorded before it is made and again after, so that a kill or a lost reply leaves a record from which
/// resume() finds the file. Each name is checked on the server and reserved in the store, so nothing is overwritten.
/// Calls block, and update the Import that they are given.
class BrandFolders
{
public:
    BrandFolders(FileServer &server, const Brand &brand, Store &store, const CancelToken &cancel)
        : m_server(server), m_brand(brand), m_store(store), m_cancel(cancel)
    {
    }

    /// The files that are meant for us. It makes the folder if it is missing.
    Result<QList<RemoteEntry>> list(Folder folder);
    Result<std::optional<RemoteStatus>> status(const Place &place) { return m_server.status(pathOf(place), m_cancel); }
    Result<std::optional<qint64>> sizeOf(const Place &place) { return m_server.sizeOf(pathOf(place), m_cancel); }
    Result<> download(const Place &place, const QString &toPath, const FileServer::Progress &progress);

    /// Moves the original, under its own name if that is free.
    Result<> move(Import &import, Folder folder);
    /// Finds out what came of a move that was begun, and records it.
    Result<> resume(Import &import);

    /// The clean file goes to `processed`, and the original to `backup`. An original that has grown since it was
    /// read stays, and becomes a new import; this one is then left with no place.
    Result<> fileAsImported(Import &import);
    /// The original goes to `error`, with a note beside it.
    Result<> fileAsFailed(Import &import, const QString &reason);

    // The steps of a move, for those who make many with few commits.
    /// A name that nothing in the folder has, and that `isTaken` does not refuse.
    Result<Place> freePlace(const Import &import, Place wish,
                            const std::function<Result<bool>(const Place &)> &isTaken);
    /// Whether the place was free.
    bool reserve(Transaction &tx, const Import &import, const Place &place) const;
    bool isReserved(Database &db, const Place &place, ImportId except = 0) const;
    /// Renames the original to its target. After a failure, it may have happened all the same.
    Result<> rename(const Import &import);
    void recordArrival(Transaction &tx, Import &import) const;

private:
    QByteArray pathOf(const Place &place) const { return joinPath(m_brand.pathOf(place.folder), place.name); }
    Blob keyOf(const Place &place) const { return {m_brand.addressOf(place.folder) + '/' + place.name}; }
    void release(Transaction &tx, const Place &place) const;

    /// Reserves a free place, lets `remember` put it in the import, and saves that.
    Result<Place> claimPlace(Import &import, const Place &wish, const std::function<void(const Place &)> &remember);
    /// Makes the file appear whole or not at all.
    Result<> put(const Import &import, QIODevice &content, const Place &place);
    Result<> putFile(const Import &import, const QString &path, const Place &place);
    /// Tries again if the step failed for want of the folder.
    Result<> withFolder(Folder folder, const std::function<Result<>()> &step);
    /// Moves the original to its target, which is recorded. `onArrival` shares the commit of its arrival.
    Result<> finishMove(Import &import, const std::function<void(Transaction &)> &onArrival = {});
    Result<> claimLastPlaces(Import &import, bool forClean, bool forOriginal);
    Result<> handOver(Import &import);
    Result<> removeNote(Import &import);
    Result<> save(Import &import);

    FileServer &m_server;
    const Brand &m_brand;
    Store &m_store;
    const CancelToken &m_cancel;
};

} // namespace quayside
