#pragma once

#include "core/workspace/workspace.h"

namespace quayside {

// Moving in from the tools that Quayside replaces. Each leaves the file as it was, and says what it did.

/// Pushes a batch_queue database's items in order. `queue` is added to the settings if they lack it.
Result<QString> adoptBatchQueue(Workspace &workspace, const QString &path, const QString &queue);
/// Adds uploader-queue's options, given as JSON, to the settings.
Result<QString> adoptUploaderQueue(Workspace &workspace, const QString &path);

/// Either of those, as the file's content tells.
Result<QString> adopt(Workspace &workspace, const QString &path, const QString &queue);

} // namespace quayside
