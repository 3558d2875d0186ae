#pragma once

#include "core/tables/table_options.h"
#include "core/tables/table_reader.h"

namespace quayside::tables {

/// The reader for whatever the file holds, inside an archive or not. `reading` must outlive it.
Result<std::unique_ptr<TableReader>> openTable(const QString &path, const TableOptions &options, Reading &reading);

} // namespace quayside::tables
