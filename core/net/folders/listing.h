#pragma once

#include "core/net/folders/file_server.h"

namespace quayside {

/// Reads a folder listing in MLSD, Unix or DOS form. Links count as files. It leaves out "." and "..", and names that
/// could not be sent back safely. It fails if there are lines and it can read none, rather than see an empty folder.
Result<QList<RemoteEntry>> parseListing(const QByteArray &listing);

/// Whether this is one name that stays one argument of a command.
bool isSafeName(const QByteArray &name);

} // namespace quayside
