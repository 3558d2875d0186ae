#pragma once

#include "core/base/result.h"

namespace quayside {

// Edits to the text of quayside.toml that leave its comments and layout as they are.

/// Keys, each with its value in TOML.
using TomlEntries = QList<std::pair<QString, QString>>;

QString tomlText(const QString &text);
QString tomlList(const QStringList &texts);
QString tomlInlineTable(const TomlEntries &entries);

/// Sets keys of the table at `path`, which is added at the end if it is missing.
Result<QByteArray> withSettings(QByteArray text, const QStringList &path, const TomlEntries &entries);

} // namespace quayside
