#pragma once

#include "core/workspace/workspace.h"

namespace quayside {

/// Writes a new .tar.gz of the store, the settings, `files`, `templates`, and the scripts in the workspace that the
/// settings name. An engine may be running.
Result<> backUp(Workspace &workspace, const QString &archivePath, const CancelToken &cancel = {});

/// In a backup's own audit log, this action names the folder that it was made of.
inline const QString BackupAction = u"backup"_s;

} // namespace quayside
