#include "core/tables/values/value.h"

#include "core/base/text.h"
#include "core/tables/io/utf8.h"
#include "core/tables/values/date.h"
#include "core/tables/values/decimal.h"

#include <span>

namespace quayside::tables {
namespace {

bool isSpreadsheetError(std::string_view text)
{
    static constexpr std::string_view errors[] = {"#N/A",  "#DIV/0!", "#NAME?",  "#NULL!", "#NUM!",
                                                  "#REF!", "#VALUE!", "#SPILL!", "#CALC!"};
    return text.starts_with('#') && std::ranges::find(errors, text) != std::end(errors);
}

/// `4.00638E+12` or `4E+12`, but not `12E5`, which may well be someone's code.
bool isShortenedNumber(std::string_view text)
{
    if (takeDigits(text).size() != 1)
        return false;
    const bool hasFraction = (skipPrefix(text, ".") || skipPrefix(text, ",")) && !takeDigits(text).empty();
    if (!skipPrefix(text, "E") && !skipPrefix(text, "e"))
        return false;
    return (skipPrefix(text, "+") || hasFraction) && !takeDigits(text).empty() && text.empty();
}

bool isOneOf(std::string_view text, std::span<const std::string_view> words)
{
    return std::ranges::any_of(words, [&](std::string_view word) {
        return word.size() == text.size() && qstrnicmp(word.data(), word.size(), text.data(), text.size()) == 0;
    });
}

ValueFault readBoolean(std::string_view text, Bytes &out)
{
    static constexpr std::string_view yes[] = {"true", "1",  "yes", "y",    "t",   "on",
                                               "x",    "ja", "j",   "wahr", "oui", "vrai"};
    static constexpr std::string_view no[] = {"false", "0", "no", "n", "f", "off", "nein", "falsch", "non", "faux"};
    const bool isYes = isOneOf(text, yes);
    if (!isYes && !isOneOf(text, no))
        return ValueFault::NotBoolean;
    out.append(isYes ? "true" : "false");
    return ValueFault::None;
}

ValueFault readNumber(std::string_view text, ColumnType type, DecimalMark mark, Bytes &out)
{
    const std::optional<Decimal> number = parseDecimal(text, mark);
    if (!number)
        return ValueFault::NotNumber;
    if (number->hasLostDigits())
        return ValueFault::DigitsLost;
    const size_t start = out.size();
    number->appendTo(out);
    return type == ColumnType::Integer && out.view().find('.', start) != npos ? ValueFault::NotWhole : ValueFault::None;
}

} // namespace

ValueFault readValue(std::string_view text, ColumnType type, const Convention &convention, Bytes &out)
{
    if (type != ColumnType::Text && isSpreadsheetError(text))
        return ValueFault::SpreadsheetError;
    switch (type) {
    case ColumnType::Code:
        if (isShortenedNumber(text))
            return ValueFault::DigitsLost;
        // Exporters write ="0017" so that a spreadsheet keeps the zeros.
        if (std::string_view code = text; skipPrefix(code, "=\"") && skipSuffix(code, "\"") && !code.contains('"'))
            text = trimmed(code);
        break;
    case ColumnType::Integer:
    case ColumnType::Decimal:
        return readNumber(text, type, convention.decimalMark.value_or(DecimalMark::Point), out);
    case ColumnType::Date:
        return readDate(text, convention.dateOrder, out) ? ValueFault::None : ValueFault::NotDate;
    case ColumnType::Boolean:
        return readBoolean(text, out);
    case ColumnType::Text:
        break;
    }
    out.append(text);
    return ValueFault::None;
}

ValueFault readStoredNumber(std::string_view text, ColumnType type, Bytes &out)
{
    // A spreadsheet keeps 15 digits of a number, and turns the rest into zeros.
    constexpr size_t digitsKept = 15;
    if (type == ColumnType::Code && text.size() > digitsKept && text.find_first_not_of('0', digitsKept) == npos)
        return ValueFault::DigitsLost;
    return readValue(text, type, {}, out);
}

bool isTotalLabel(std::string_view text)
{
    static constexpr std::string_view labels[] = {"total", "totals", "subtotal",    "grand total", "sum",
                                                  "summe", "gesamt", "gesamtsumme", "totale",      "totaal"};
    skipSuffix(text, ":");
    return isOneOf(text, labels);
}

QString describeFault(ValueFault fault, std::string_view text)
{
    const auto about = [&](const QString &sentence) { return sentence.arg(excerpt(text)); };
    switch (fault) {
    case ValueFault::Missing:
        return Tr::tr("A value is required, but the cell is empty.");
    case ValueFault::Uncalculated:
        return Tr::tr("The formula was saved without its value. Open the workbook in a spreadsheet and save it again.");
    case ValueFault::SpreadsheetError:
        return about(Tr::tr("\"%1\" is a spreadsheet's error, not a value."));
    case ValueFault::DigitsLost:
        return about(Tr::tr("\"%1\" has lost digits, since a spreadsheet took it for a number. The column must be "
                            "formatted as text before it is filled."));
    case ValueFault::NotNumber:
        return about(Tr::tr("\"%1\" is not a number."));
    case ValueFault::NotWhole:
        return about(Tr::tr("\"%1\" is not a whole number."));
    case ValueFault::NotDate:
        return about(Tr::tr("\"%1\" is not a date, or is one that needs \"date_order\" set."));
    case ValueFault::NotBoolean:
        return about(Tr::tr("\"%1\" is neither true nor false."));
    case ValueFault::OtherConvention:
        return about(Tr::tr("\"%1\" does not follow the column's \"decimal_mark\" or \"date_order\", as set or as most "
                            "of its values show it."));
    case ValueFault::NoColumn:
        return about(Tr::tr("\"%1\" stands under no heading. A cell may hold a delimiter without quotes, or the header "
                            "may be another row (\"header_row\")."));
    case ValueFault::SurplusCell:
        return Tr::tr("The row has more cells than the others. One of them may hold a delimiter without quotes.");
    case ValueFault::Total:
        return about(Tr::tr("\"%1\" marks a row of totals, which is no record."));
    case ValueFault::None:
        break;
    }
    return {};
}

} // namespace quayside::tables
