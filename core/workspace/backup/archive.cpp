#include "core/workspace/backup/archive.h"

#include "core/base/files.h"
#include "core/base/platform.h"

#include <KCompressionDevice>
#include <KTar>
#include <QCryptographicHash>
#include <QDirIterator>

namespace quayside {
namespace {

/// KTar takes an archive that is cut short or damaged for a whole one.
const QString ChecksumsName = u"SHA256SUMS"_s;
const QString LaterPartsName = u".later-parts"_s;
constexpr qint64 ArchiveBlock = 256 << 10;

QString entryOfPart(const QString &path, int part)
{
    return part == 0 ? path : u"%1/%2/%3"_s.arg(LaterPartsName, QString::number(part), path);
}

QByteArray checksumLine(const QCryptographicHash &hash, const QString &path)
{
    return hash.result().toHex() + "  " + path.toUtf8() + '\n';
}

/// Returns its line of checksums.
Result<QByteArray> pack(KTar &tar, const QDir &folder, const QString &path, qint64 largestEntry,
                        const CancelToken &cancel)
{
    QFile file(folder.filePath(path));
    if (!file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    const auto unwritten = [&] { return fail(Tr::tr("Cannot write the backup: %1").arg(tar.device()->errorString())); };
    const mode_t mode = file.permissions().testFlag(QFile::ExeOwner) ? 0100700 : 0100600;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    qint64 left = file.size();
    for (int part = 0; part == 0 || left > 0; ++part) {
        const qint64 size = std::min(left, largestEntry);
        if (!tar.prepareWriting(entryOfPart(path, part), {}, {}, size, mode))
            return unwritten();
        for (const qint64 leftAfter = left - size; left > leftAfter;) {
            TRY(cancel.check());
            const QByteArray block = file.read(std::min(ArchiveBlock, left - leftAfter));
            if (block.isEmpty())
                return fail(Tr::tr("%1 changed while it was copied. Try again.").arg(path), ErrorKind::Transient);
            if (!tar.writeData(block.constData(), block.size()))
                return unwritten();
            hash.addData(block);
            left -= block.size();
        }
        if (!tar.finishWriting(size))
            return unwritten();
    }
    return checksumLine(hash, path);
}

/// Returns whether all are plain files and folders, under names that are plain on this system too.
bool collectPaths(const KArchiveDirectory &folder, const QString &prefix, QStringList &paths)
{
    return std::ranges::all_of(folder.entries(), [&](const QString &name) {
        const KArchiveEntry *entry = folder.entry(name);
        if (!entry || name == u".." || localFileName(name) != name || !entry->symLinkTarget().isEmpty())
            return false;
        if (prefix.isEmpty() && (name == ChecksumsName || name == LaterPartsName))
            return true;
        if (const auto *inner = dynamic_cast<const KArchiveDirectory *>(entry))
            return collectPaths(*inner, prefix + name + u'/', paths);
        paths << prefix + name;
        return true;
    });
}

/// As far as `from` can be read.
Result<> copyRest(QIODevice &from, QFile &to, QCryptographicHash *hash = nullptr)
{
    for (QByteArray block; !(block = from.read(ArchiveBlock)).isEmpty();) {
        if (to.write(block) != block.size())
            return cannotWrite(to.fileName(), to.errorString());
        if (hash)
            hash->addData(block);
    }
    return {};
}

/// Returns its line of checksums.
Result<QByteArray> extract(const KArchiveDirectory &root, const QString &path, const QDir &to)
{
    const auto file = TRY(createFile(to.filePath(path)));
    const bool isProgram = (root.entry(path)->permissions() & 0100) != 0;
    file->setPermissions((QFile::ReadOwner | QFile::WriteOwner).setFlag(QFile::ExeOwner, isProgram));
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (int part = 0; const KArchiveFile *entry = root.file(entryOfPart(path, part)); ++part)
        TRY(copyRest(*std::unique_ptr<QIODevice>(entry->createDevice()), *file, &hash));
    return checksumLine(hash, path);
}

} // namespace

QStringList filesUnder(const QDir &root, const QString &folder)
{
    QStringList paths;
    for (QDirIterator files(root.filePath(folder), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();)
        paths << root.relativeFilePath(files.next());
    paths.sort();
    return paths;
}

Result<> writeArchive(const QDir &folder, const QString &path, const CancelToken &cancel, qint64 largestEntry)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner))
        return fail(Tr::tr("Cannot write %1: %2.").arg(path, file.errorString()));
    KCompressionDevice packed(&file, false, KCompressionDevice::GZip);
    KTar tar(&packed);
    bool isWritten = tar.open(QIODevice::WriteOnly);
    QByteArray checksums;
    for (const QString &each : isWritten ? filesUnder(folder) : QStringList())
        checksums += TRY(pack(tar, folder, each, largestEntry, cancel));
    isWritten = isWritten && tar.writeFile(ChecksumsName, checksums) && tar.close();
    packed.close();
    if (!isWritten || packed.error() != QFileDevice::NoError || file.error() != QFileDevice::NoError)
        return fail(Tr::tr("Cannot write the backup: %1").arg(file.errorString()));
    return syncToDisk(file);
}

Result<Instant> unpackArchive(const QString &path, const QDir &to, const QString &scratch)
{
    // KTar steps back now and then, which in packed data means reading it all again from its start.
    KCompressionDevice packed(path, KCompressionDevice::GZip);
    if (!QFileInfo(path).isFile() || !packed.open(QIODevice::ReadOnly))
        return fail(Tr::tr("Cannot read %1.").arg(path));
    TRY(copyRest(packed, *TRY(createFile(scratch))));

    QFile plain(scratch);
    KTar tar(&plain);
    QStringList paths;
    const KArchiveFile *stated = tar.open(QIODevice::ReadOnly) ? tar.directory()->file(ChecksumsName) : nullptr;
    if (!stated || !collectPaths(*tar.directory(), {}, paths))
        return notABackup(path);
    paths.sort();
    QByteArray checksums;
    for (const QString &each : std::as_const(paths))
        checksums += TRY(extract(*tar.directory(), each, to));
    if (stated->size() != checksums.size() || stated->data() != checksums)
        return notABackup(path);
    return toInstant(stated->date());
}

Failure notABackup(const QString &path)
{
    return fail(Tr::tr("%1 is not a whole Quayside backup.").arg(path));
}

} // namespace quayside
