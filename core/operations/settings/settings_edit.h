#pragma once

#include "core/workspace/workspace.h"

#include <QJsonObject>

namespace quayside {

/// An undefined value removes its key. A key with a dot is one of an inline table, as in "sql.database".
using SettingValues = QList<std::pair<QString, QJsonValue>>;

/// Changes to one table of quayside.toml. It is applied to the file as it stands, so other edits are kept.
struct SettingsEdit
{
    QStringList table; ///< Such as {"queues", "thumbnails"}.
    SettingValues values;
};

/// What the file says, valid or not, unless it is not even TOML.
Result<QJsonObject> readSettingsFile(Workspace &workspace);

Result<Settings> settingsWith(Workspace &workspace, const SettingsEdit &edit);
/// Whether the settings would be valid.
Result<> validateSettings(Workspace &workspace, const SettingsEdit &edit);
/// Tries the table's program or connection as they would be, and says what it found.
Result<QString> trySettings(Workspace &workspace, const SettingsEdit &edit);
/// Keeps the file's comments. A password that is given as itself goes to keepPassword().
Result<> saveSettings(Workspace &workspace, const SettingsEdit &edit);
/// Takes a table such as [queues.NAME] out of the file, unless others need it. Its jobs stay in the store, but
/// a password that was kept for it is deleted.
Result<> removeTable(Workspace &workspace, const QString &kind, const QString &name);

} // namespace quayside
