#pragma once

#include "core/tables/row_block.h"

#include <optional>

namespace quayside::tables {

struct QuoteFault
{
    enum Kind { NeverClosed, TextAfterClosing };

    Kind kind = NeverClosed;
    size_t offset = 0; ///< Of the opening quote.
};

/// Splits `rows.text`, which starts at the start of a row, into cells. Doubled quotes are undone in place.
/// A quote opens a cell only as its first character after any spaces; elsewhere it is text.
/// After a fault, `rows` holds the rows before it.
std::optional<QuoteFault> parseCsv(RowBlock &rows, char delimiter);

/// Where the last whole row of `text` ends, or 0. `text` starts at the start of a row, and more may follow it.
size_t endOfLastRow(std::string_view text, char delimiter);

} // namespace quayside::tables
