#pragma once

#include "core/workspace/workspace.h"

namespace quayside {

/// Writes a new .tar.gz of the store, the settings, `files`, `templates`, and the scripts in the workspace that the
/// settings name. An engine may be running.
Result<> backUp(Workspace &workspace, const QString &archivePath);

/// Unpacks it into the folder, with every queue paused. Refused if that would replace any file.
Result<> restore(const QString &archivePath, const QDir &folder);

} // namespace quayside
