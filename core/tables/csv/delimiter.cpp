#include "core/tables/csv/delimiter.h"

#include "core/tables/csv/csv_parser.h"

#include <map>

namespace quayside::tables {
namespace {

/// The rarer a character is in ordinary text, the earlier it stands, and wins a tie.
constexpr std::string_view delimiters = "\t;|,";

struct Regularity
{
    double score = 0;
    size_t width = 0;

    auto operator<=>(const Regularity &) const = default;
};

bool holdsDelimiters(const Row &row)
{
    for (size_t column = 0; column < row.size(); ++column) {
        if (row[column].find_first_of(delimiters) != npos)
            return true;
    }
    return false;
}

Regularity regularityWith(std::string_view start, char delimiter)
{
    RowBlock rows;
    rows.text.append(start);
    const std::optional<QuoteFault> fault = parseCsv(rows, delimiter);
    if (rows.size() == 0 && !fault && start.contains(delimiter))
        return {.score = 1}; // An empty sheet is saved as rows of bare delimiters.

    std::map<size_t, size_t> rowsOfWidth;
    size_t split = 0;
    size_t firstSplit = rows.size();
    for (size_t index = 0; index < rows.size(); ++index) {
        if (rows[index].size() > 1) {
            ++rowsOfWidth[rows[index].size()];
            ++split;
            firstSplit = std::min(firstSplit, index);
        }
    }
    // Title rows need not be split, but most rows below them are, and one row alone proves nothing.
    if (split == 0 || 2 * split < rows.size() - firstSplit || (split == 1 && firstSplit > 0 && rows.size() > 2))
        return {};

    const auto [width, regular] =
        *std::ranges::max_element(rowsOfWidth, {}, [](const auto &entry) { return entry.second; });
    size_t header = firstSplit;
    while (rows[header].size() != width)
        ++header;

    // A few title rows hardly count against it, or a comma in a title would side with the decimal commas below.
    const double titles = 0.9 * double(std::min(firstSplit, rows.size() - firstSplit));
    double score = double(split + regular) / (double(rows.size()) - titles);
    if (!holdsDelimiters(rows[header])) // Values often hold other delimiters; headings seldom do.
        score += 1;
    if (fault && fault->kind == QuoteFault::TextAfterClosing)
        score /= 2;
    return {score, width};
}

} // namespace

std::optional<char> declaredDelimiter(std::string_view start)
{
    std::string_view line = start.substr(0, start.find_first_of("\n\r"));
    if (skipPrefix(line, "\""))
        skipSuffix(line, "\"");
    if (!(skipPrefix(line, "sep=") || skipPrefix(line, "SEP=")) || line.empty())
        return std::nullopt;
    // A spreadsheet that saves the file again pads this line like any other.
    const bool isOneCharacter = line.find_first_not_of(line.front()) == npos;
    return isOneCharacter && line.front() != '"' && line.front() != ' ' ? std::optional(line.front()) : std::nullopt;
}

char findDelimiter(std::string_view start, char usual)
{
    char best = usual;
    Regularity bestRegularity;
    for (const char delimiter : delimiters) {
        if (const Regularity regularity = regularityWith(start, delimiter); regularity > bestRegularity) {
            best = delimiter;
            bestRegularity = regularity;
        }
    }
    return best;
}

} // namespace quayside::tables
