#pragma once

#include "core/tables/io/bytes.h"
#include "core/tables/table_options.h"

namespace quayside::tables {

enum class ValueFault {
    None,
    Missing,
    Uncalculated,
    SpreadsheetError,
    DigitsLost,
    NotNumber,
    NotWhole,
    NotDate,
    NotBoolean,
    OtherConvention, ///< Readable, but not in the way that the rest of its column is.
    NoColumn,
    SurplusCell, ///< Empty, but a sign that the cells before it have shifted.
    Total,       ///< The label of a row that sums up others.
};

constexpr bool isNumeric(ColumnType type)
{
    return type == ColumnType::Integer || type == ColumnType::Decimal;
}

/// Appends the value as clean CSV spells it. `text` is trimmed and not empty. What `convention` leaves unset is read
/// with a decimal point and the day first.
ValueFault readValue(std::string_view text, ColumnType type, const Convention &convention, Bytes &out);

/// The same for a cell that a workbook stores as a number.
ValueFault readStoredNumber(std::string_view text, ColumnType type, Bytes &out);

/// Whether it is a word such as "Total:" or "Summe".
bool isTotalLabel(std::string_view text);

/// A sentence about the value.
QString describeFault(ValueFault fault, std::string_view text);

} // namespace quayside::tables
