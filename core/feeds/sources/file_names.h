#pragma once

#include "core/net/folders/file_server.h"

namespace quayside {

/// Whether the entry is a file that is meant for us: no folder, no upload in progress, and no litter.
bool isDelivered(const RemoteEntry &entry);

/// The name with "-" and the suffix before its extension, which for "stock.csv.gz" is ".csv.gz".
QByteArray withSuffix(const QByteArray &name, const QByteArray &suffix);

/// The name of the clean CSV that is made from this file.
QByteArray cleanNameOf(const QByteArray &name);

} // namespace quayside
