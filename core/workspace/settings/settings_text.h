#pragma once

#include "core/base/result.h"

#include <QJsonObject>

namespace quayside {

// Edits to the text of quayside.toml that leave its comments and layout as they are.

/// Keys, each with its value in TOML.
using TomlEntries = QList<std::pair<QString, QString>>;

QString tomlText(const QString &text);
QString tomlList(const QStringList &texts);
QString tomlInlineTable(const TomlEntries &entries);

/// Empty for an undefined value.
QString tomlValue(const QJsonValue &value);
Result<QJsonObject> settingsAsJson(const QByteArray &text);

/// Sets keys of the table at `path`, which is added at the end if it is missing. An empty value removes its key.
Result<QByteArray> withSettings(QByteArray text, const QStringList &path, const TomlEntries &entries);
/// Changes the table's name wherever the text spells it.
Result<QByteArray> withTableRenamed(QByteArray text, const QString &kind, const QString &from, const QString &to);
/// Takes out the table's header and values. Comments on lines of their own stay.
Result<QByteArray> withoutTable(const QByteArray &text, const QString &kind, const QString &name);

} // namespace quayside
