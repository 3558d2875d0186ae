#pragma once

// Looks at a store's files for the kinds of damage that SQLite would pass over, losing jobs without a word.

#include "core/base/result.h"

namespace quayside {

/// What is wrong, if anything. It changes no file.
std::optional<QString> damageInFiles(const QString &storePath);

/// Whether the write-ahead log beside the store holds anything.
bool hasLog(const QString &storePath);

} // namespace quayside
