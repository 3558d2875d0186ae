#pragma once

#include "core/tables/row_block.h"

#include <string>

namespace quayside::tables {

/// What a cell's format says about the number in it. Formats that only dress a number, with a currency or fewer
/// decimals, are passed over: the value is what counts.
class NumberFormat
{
public:
    NumberFormat() = default;
    static NumberFormat builtIn(int id);
    static NumberFormat fromCode(std::string_view code);

    /// Appends the number as clean CSV spells it. `stored` is trimmed and not empty.
    CellKind append(std::string_view stored, bool datesFrom1904, Bytes &out) const;

private:
    enum class Kind { Plain, Date, TimeOfDay, Duration, Padded };

    explicit NumberFormat(Kind kind, std::string pattern = {}) : m_kind(kind), m_pattern(std::move(pattern)) {}

    bool appendMoment(std::string_view stored, bool datesFrom1904, Bytes &out) const;
    void appendPadded(std::string_view digits, Bytes &out) const;

    Kind m_kind = Kind::Plain;
    std::string m_pattern; ///< For Padded: such as `0000000` or `000-0000`.
};

/// Appends a date or time that a cell stores as ISO 8601 text, spelled as if it were stored as a number.
void appendIsoMoment(std::string_view stored, Bytes &out);

} // namespace quayside::tables
