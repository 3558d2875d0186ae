#pragma once

#include "core/tables/table_options.h"
#include "core/tables/table_reader.h"

namespace quayside::tables {

/// A row for each record element. Reads the whole text first, since the last record may bring a new column.
Result<std::unique_ptr<TableReader>> openXml(const Source &bytes, const TableOptions &options, Reading &reading);

} // namespace quayside::tables
