#pragma once

#include "core/tables/convert.h"
#include "core/tables/table_reader.h"

namespace quayside::tables {

/// Writes the table under its header, typed, without its bad rows.
Result<ConversionSummary> writeCleanTable(const TableReader &reader, const Conversion &conversion, Reading &reading,
                                          QIODevice &out);

/// Writes every row that is not empty, as it is.
Result<ConversionSummary> writeRawTable(const TableReader &reader, Reading &reading, QIODevice &out);

/// Fails if the summary has more bad rows than the options allow.
Result<> checkBadRowShare(const ConversionSummary &summary, const TableOptions &options);

} // namespace quayside::tables
