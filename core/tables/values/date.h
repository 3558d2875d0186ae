#pragma once

#include "core/tables/io/bytes.h"
#include "core/tables/table_options.h"

#include <chrono>

namespace quayside::tables {

/// Appends a date, with its time if it has one, in ISO 8601. A time with an offset becomes UTC and ends in Z.
/// `order` matters only where the spelling leaves it open; without it the day comes first.
bool readDate(std::string_view text, std::optional<DateOrder> order, Bytes &out);

/// What a date's spelling says about the order of its day and month.
enum class DateSpelling {
    Settled,         ///< 2026-04-03 or 3 April 2026; also whatever is no date.
    UsuallyDayFirst, ///< 03.04.2026
    Open,            ///< 03/04/2026
    YearAtEitherEnd, ///< 26-03-04, which only a setting decides.
};

DateSpelling spellingOfDate(std::string_view text);

void appendDate(std::chrono::year_month_day date, Bytes &out);
/// Hours, minutes and seconds. The hours may pass 24.
void appendTime(std::chrono::seconds time, Bytes &out);

} // namespace quayside::tables
