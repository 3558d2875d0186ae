#pragma once

#include "core/tables/layout.h"

#include <array>

namespace quayside::tables {

/// The two ways in which a column of this type may be spelled, where no setting says.
std::array<Convention, 2> rivalConventions(ColumnType type);

/// Decides how each number and date column is spelled, where no setting does, in one pass over all of its values.
/// Fails if the values leave that open and it makes a difference.
Result<> decideConventions(Layout &layout, const TableReader &reader, Reading &reading);

} // namespace quayside::tables
