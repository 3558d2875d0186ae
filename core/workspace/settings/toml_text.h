#pragma once

#include "core/base/result.h"

#include <toml++/toml.h>

namespace quayside {

QString faultAtLine(qint64 line, const QString &fault);
/// The error names the line.
Result<toml::table> parseToml(const QByteArray &text);
QByteArray jsonOfToml(const toml::node &value);

} // namespace quayside
