#pragma once

#include "core/tables/table_reader.h"

#include <QMap>

namespace quayside::tables {

/// The sheet named `sheet`, or else the first visible one, of the workbook that is made of `parts`.
Result<std::unique_ptr<TableReader>> openXlsx(const QMap<QString, Source> &parts, const QString &sheet,
                                              Reading &reading);

} // namespace quayside::tables
