#pragma once

#include "core/tables/io/bytes.h"
#include "core/tables/table_options.h"

#include <chrono>

namespace quayside::tables {

/// Appends a date, with its time if it has one, in ISO 8601. A time with an offset becomes UTC and ends in Z.
/// `order` matters only where the spelling leaves it open; without it the day comes first.
bool readDate(std::string_view text, std::optional<DateOrder> order, Bytes &out);

/// Whether the spelling is used with the day first in some countries and the month first in others, as 03/04/2026 is.
bool dependsOnDateOrder(std::string_view text);

void appendDate(std::chrono::year_month_day date, Bytes &out);
/// Hours, minutes and seconds. The hours may pass 24.
void appendTime(std::chrono::seconds time, Bytes &out);

} // namespace quayside::tables
