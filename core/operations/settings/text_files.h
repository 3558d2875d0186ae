#pragma once

#include "core/workspace/workspace.h"

namespace quayside {

// Editing quayside.toml and the scripts that it names as text. Lines end in "\n" here, whatever the file has.

/// The settings come first.
QStringList editableFiles(Workspace &workspace);
Result<QString> readEditableFile(Workspace &workspace, const QString &name);
/// Refuses settings that are not valid, and a file that no longer reads as `before`.
Result<> saveEditableFile(Workspace &workspace, const QString &name, const QString &before, const QString &text);
Failure changedElsewhere(const QString &name);

} // namespace quayside
