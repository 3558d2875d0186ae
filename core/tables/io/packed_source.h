#pragma once

#include "core/tables/io/byte_stream.h"

#include <QMap>

namespace quayside::tables {

/// What the gzip file holds. Reading fails if it is cut short, damaged or beyond the limits on unpacked size.
Source gzipSource(const QString &path);

/// The files of a ZIP archive by their paths, with the same checks.
Result<QMap<QString, Source>> zipSources(const QString &path);

} // namespace quayside::tables
