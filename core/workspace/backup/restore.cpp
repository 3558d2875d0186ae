#include "core/workspace/backup/restore.h"

#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/jobs/audit.h"
#include "core/messages/ledger.h"
#include "core/workspace/backup/archive.h"
#include "core/workspace/backup/backup.h"

#include <QLockFile>
#include <QScopeGuard>

namespace quayside {
namespace {

std::optional<Restored::Since> sinceBackup(Database &backup)
try {
    Restored::Since since{
        backup.value<QString>("SELECT subject FROM audit WHERE action = ? ORDER BY id DESC", BackupAction)
            .value_or(QString())};
    const QFileInfo store(QDir(since.folder), StoreFileName);
    if (since.folder.isEmpty() || !store.isFile())
        return std::nullopt;
    Database original(store.filePath(), Database::Access::ReadOnly);
    if (Identities(original).current() != Identities(backup).current())
        return std::nullopt;

    const auto addedTo = [&](const QByteArray &table) {
        const auto lastId = [&](Database &db) {
            return db.value<qint64>("SELECT seq FROM sqlite_sequence WHERE name = ?", table).value_or(0);
        };
        return lastId(original) - lastId(backup);
    };
    since.jobs = addedTo("jobs");
    since.imports = addedTo("imports");
    for (const Suppression &later : suppressions(original)) {
        if (!suppressionOf(backup, later.address))
            since.suppressed << later.address;
    }
    return since;
} catch (const SqlError &) {
    return std::nullopt; // Damage is a usual reason for a restore.
}

/// It needs no settings, which may have had a typo when the backup was made.
Result<std::optional<Restored::Since>> setApartFromOriginal(const QString &storePath, const QString &archivePath)
{
    const auto store = TRY(Store::open(storePath, storeMigrations()));
    std::optional<Restored::Since> since = TRY(store->read(sinceBackup));
    TRY(store->write([&](Transaction &tx) {
        Identities::renew(tx);
        setEverythingPaused(tx, true);
        audit(tx, currentUserName(), u"restore"_s, QFileInfo(archivePath).fileName());
    }));
    return since;
}

/// What can be moved in one step each: whole folders where `to` lacks them.
Result<QStringList> movesInto(const QDir &from, const QDir &to, const QString &folder = {})
{
    QStringList moves;
    for (const QString &name :
         QDir(from.filePath(folder)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
        const QString path = folder + name;
        if (QFileInfo(from, path).isDir() && QFileInfo(to, path).isDir())
            moves += TRY(movesInto(from, to, path + u'/'));
        else if (to.exists(path))
            return fail(Tr::tr("%1 exists already. Restore into an empty folder.").arg(to.filePath(path)));
        else
            moves << path;
    }
    return moves;
}

Result<> moveIn(const QDir &from, const QDir &to)
{
    if (const QString log = to.filePath(StoreFileName + u"-wal"_s); QFile::exists(log))
        return fail(Tr::tr("%1 exists already. Restore into an empty folder.").arg(log));
    // The settings come last, since they make the folder a workspace.
    QStringList moves = TRY(movesInto(from, to));
    moves.move(moves.indexOf(SettingsFileName), moves.size() - 1);
    TRY(syncTreeToDisk(from.filesystemPath()));
    for (const QString &path : std::as_const(moves)) {
        if (!restrictToOwner(from.filePath(path)) || !QDir().rename(from.filePath(path), to.filePath(path)))
            return fail(Tr::tr("Cannot write %1.").arg(to.filePath(path)));
        TRY(syncToDisk(QFileInfo(to, path).filesystemAbsolutePath()));
    }
    return {};
}

} // namespace

QString Restored::describe() const
{
    QStringList lines{
        Tr::tr("All that happened after %1 is turned back. Later jobs and settings are gone, jobs that ran "
               "since will run again, and addresses that were suppressed since will get mail.")
            .arg(toDateTime(madeAt).toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss"))};
    if (!since)
        return lines.first();
    lines << Tr::tr("New in %1 since then: jobs %2, files from brands %3, suppressions %4.")
                 .arg(since->folder, QString::number(since->jobs), QString::number(since->imports),
                      QString::number(since->suppressed.size()));
    if (!since->suppressed.isEmpty())
        lines << Tr::tr("Suppress these again before you resume: %1").arg(since->suppressed.join(u' '));
    return lines.join(u'\n');
}

Result<Restored> restore(const QString &archivePath, const QDir &folder)
{
    TRY(makePrivateFolder(folder.absolutePath()));
    QLockFile turn(folder.filePath(u".restoring-lock"_s));
    turn.setStaleLockTime(0);
    if (!turn.tryLock())
        return fail(Tr::tr("Cannot restore into %1: it may not be written, or another restore is using it.")
                        .arg(folder.path()));
    QDir staging(folder.filePath(u".restoring"_s));
    staging.removeRecursively(); // What an interrupted restore has left.
    const auto discard = qScopeGuard([&] { staging.removeRecursively(); });

    const QDir content(staging.filePath(u"content"_s));
    Restored restored{TRY(unpackArchive(archivePath, content, staging.filePath(u"archive.tar"_s)))};
    if (!Workspace::existsIn(content) || !content.exists(StoreFileName))
        return notABackup(archivePath);
    staging.remove(u"archive.tar"_s);
    restored.since = TRY(setApartFromOriginal(content.filePath(StoreFileName), archivePath));
    TRY(moveIn(content, folder));
    return restored;
}

} // namespace quayside
