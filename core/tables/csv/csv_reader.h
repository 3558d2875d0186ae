#pragma once

#include "core/tables/table_options.h"
#include "core/tables/table_reader.h"

namespace quayside::tables {

/// Delimited text. `usualDelimiter` holds where neither the options nor the text name one.
Result<std::unique_ptr<TableReader>> openCsv(const Source &bytes, const TableOptions &options, char usualDelimiter,
                                             const Reading &reading);

/// A file that CsvWriter wrote.
Result<std::unique_ptr<TableReader>> openCleanCsv(const QString &path, const Reading &reading);

} // namespace quayside::tables
