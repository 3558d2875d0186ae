#pragma once

#include "core/base/result.h"

#include <QDir>

namespace quayside {

/// Makes shop.db in the folder from its shop.sql, whose statements each end a line with ";".
Result<> createDemoShop(const QDir &folder);

} // namespace quayside
