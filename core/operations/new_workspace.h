#pragma once

#include "core/base/result.h"

#include <QDir>

namespace quayside {

// Both refuse to overwrite any file.

/// Commented settings that run nothing yet.
Result<> createStarterWorkspace(const QDir &folder);
/// Brands on local folders, with good and faulty files, and queues with work. It needs no server.
Result<> createDemoWorkspace(const QDir &folder);

} // namespace quayside
