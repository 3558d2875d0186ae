#pragma once

#include "core/workspace/workspace.h"

namespace quayside {

// Where a password is kept so that quayside.toml need not hold it. Each gives the setting that names it.

/// In the keychain, or in a private file if there is none or the engine is a service, which has no access to it.
Result<QString> keepPassword(Workspace &workspace, const QStringList &table, const QString &password);
Result<QString> keepPasswordInFile(const QDir &workspaceFolder, const QString &name, const QString &password);
/// Deletes the password that a setting named, if it is kept in one of those two places and no setting names it now.
Result<> deleteKeptPassword(Workspace &workspace, const QString &setting);
/// Relative to the workspace.
QString passwordFileOf(QString name);

} // namespace quayside
