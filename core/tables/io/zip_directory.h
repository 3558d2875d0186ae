#pragma once

#include "core/tables/io/byte_stream.h"

#include <QList>

namespace quayside::tables {

struct ZipEntry
{
    QString name; ///< With its folders.
    qint64 headerOffset = 0;
    qint64 packedSize = 0; ///< Or more, where the directory does not tell.
    int method = 0;
    quint32 checksum = 0;
};

/// The files that a ZIP archive lists.
Result<QList<ZipEntry>> readZipDirectory(const QString &path);

/// The entry's bytes as they are in the archive.
Result<Stream> openZipEntry(const QString &path, const ZipEntry &entry);

} // namespace quayside::tables
