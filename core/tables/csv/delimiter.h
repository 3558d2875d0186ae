#pragma once

#include <optional>
#include <string_view>

namespace quayside::tables {

/// The delimiter that a first line such as `sep=;` names.
std::optional<char> declaredDelimiter(std::string_view start);

/// Which of tab, semicolon, pipe and comma makes the most regular table of the start of a file. `usual` if none
/// makes a table at all, as in a file of one column.
char findDelimiter(std::string_view start, char usual);

} // namespace quayside::tables
