#pragma once

// A backup's file: a .tar.gz whose last entry lists each file's checksum. Both ways take time in proportion to its
// size.

#include "core/base/cancel_token.h"
#include "core/base/clock.h"

#include <QDir>

namespace quayside {

/// Relative to `root`, and sorted.
QStringList filesUnder(const QDir &root, const QString &folder = {});

/// KTar cannot write the size of a file from 8 GiB on, so a large one goes in several entries.
constexpr qint64 LargestArchiveEntry = qint64(4) << 30;

/// Packs all files under `folder`, and syncs the archive, which only its owner may read.
Result<> writeArchive(const QDir &folder, const QString &path, const CancelToken &cancel,
                      qint64 largestEntry = LargestArchiveEntry);

/// Into an empty folder, where the files are private. `scratch` names a file that it may use meanwhile. Returns when
/// the archive was made.
Result<Instant> unpackArchive(const QString &path, const QDir &to, const QString &scratch);
Failure notABackup(const QString &path);

} // namespace quayside
