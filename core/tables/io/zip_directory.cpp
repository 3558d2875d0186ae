#include "core/tables/io/zip_directory.h"

#include "core/tables/table_limits.h"

#include <KZip>
#include <QBuffer>
#include <QFileInfo>
#include <QtEndian>

namespace quayside::tables {
namespace {

constexpr qsizetype endRecordBytes = 22;
constexpr qsizetype endRecord64Bytes = 56;
constexpr qsizetype localHeaderBytes = 30;

Failure brokenArchive()
{
    return fail(Tr::tr("The archive is cut short or damaged."));
}

/// The central directory and the record that ends it. Given a whole archive, KZip walks it from the front, and loses
/// its way in those of exporters that write sizes after the data. Given only this, it reads them all.
Result<QByteArray> readCentralDirectory(const QString &path)
{
    constexpr qint64 tailBytes = 66'000; // The end record, with the longest comment.
    const qint64 fileSize = QFileInfo(path).size();
    const QByteArray tail = TRY(readStart(fileSource(path, std::max<qint64>(0, fileSize - tailBytes)), tailBytes));
    const qsizetype end = tail.lastIndexOf("PK\x05\x06");
    if (end < 0 || end + endRecordBytes > tail.size())
        return brokenArchive();
    quint64 size = qFromLittleEndian<quint32>(tail.data() + end + 12);
    quint64 offset = qFromLittleEndian<quint32>(tail.data() + end + 16);
    if (const qsizetype end64 = tail.lastIndexOf("PK\x06\x06", end);
        offset == std::numeric_limits<quint32>::max() && end64 >= 0 && end64 + endRecord64Bytes <= end) {
        size = qFromLittleEndian<quint64>(tail.data() + end64 + 40);
        offset = qFromLittleEndian<quint64>(tail.data() + end64 + 48);
    }
    if (offset > quint64(fileSize))
        return brokenArchive();
    if (size > limits::zipDirectoryBytes) {
        return fail(Tr::tr("The archive's list of files is larger than the limit of %1 MiB.")
                        .arg(limits::zipDirectoryBytes / limits::mebibyte));
    }
    return TRY(readStart(fileSource(path, qint64(offset)), size)) + tail.mid(end);
}

} // namespace

Result<QList<ZipEntry>> readZipDirectory(const QString &path)
{
    QByteArray directory = TRY(readCentralDirectory(path));
    QBuffer buffer(&directory);
    KZip zip(&buffer);
    if (!zip.open(QIODevice::ReadOnly))
        return brokenArchive();

    const qint64 fileSize = QFileInfo(path).size();
    QList<ZipEntry> entries;
    QList<std::pair<QString, const KArchiveDirectory *>> folders{{QString(), zip.directory()}};
    while (!folders.isEmpty()) {
        const auto [prefix, folder] = folders.takeLast();
        if (size_t(prefix.size()) > limits::nameBytes)
            return brokenArchive();
        for (const QString &name : folder->entries()) {
            const KArchiveEntry *entry = folder->entry(name);
            if (const auto *file = dynamic_cast<const KZipFileEntry *>(entry)) {
                entries.append({QString(prefix + name).replace(u'\\', u'/'), file->headerStart(),
                                std::min(file->compressedSize(), fileSize), file->encoding(), quint32(file->crc32())});
            } else if (const auto *inner = dynamic_cast<const KArchiveDirectory *>(entry)) {
                folders.append({prefix + name + u'/', inner});
            }
        }
    }
    return entries;
}

Result<Stream> openZipEntry(const QString &path, const ZipEntry &entry)
{
    const QByteArray header = TRY(readStart(fileSource(path, entry.headerOffset), localHeaderBytes));
    if (header.size() < localHeaderBytes || !header.startsWith("PK\x03\x04"))
        return brokenArchive();
    if (const bool isEncrypted = header[6] & 1; isEncrypted)
        return fail(Tr::tr("The archive is protected by a password. Send it without one."));
    const qint64 nameAndExtraBytes =
        qFromLittleEndian<quint16>(header.data() + 26) + qFromLittleEndian<quint16>(header.data() + 28);
    return fileSource(path, entry.headerOffset + localHeaderBytes + nameAndExtraBytes, entry.packedSize)();
}

} // namespace quayside::tables
