#include "core/tables/values/decimal.h"

#include "core/tables/io/utf8.h"

#include <charconv>
#include <functional>

namespace quayside::tables {
namespace {

struct Currency
{
    std::string_view spelling;
    std::string_view codes = spelling; ///< Those that it may stand for.
};

// A list, since any three capitals would also let through units such as "KGS" and "MIO". Longer spellings come first.
// clang-format off
constexpr Currency currencies[] = {
    {"US$", "USD"}, {"CA$", "CAD"}, {"AU$", "AUD"}, {"NZ$", "NZD"}, {"HK$", "HKD"}, {"A$", "AUD"}, {"C$", "CAD"},
    {"R$", "BRL"}, {"$", "AUD BRL CAD HKD MXN NZD SGD TWD USD"}, {"€", "EUR"}, {"£", "GBP"}, {"¥", "CNY JPY"},
    {"₹", "INR"}, {"₽", "RUB"}, {"₺", "TRY"}, {"₩", "KRW"}, {"₪", "ILS"}, {"₴", "UAH"}, {"₫", "VND"}, {"฿", "THB"},
    {"zł", "PLN"}, {"Kč", "CZK"}, {"kr.", "DKK NOK SEK"}, {"kr", "DKK NOK SEK"}, {"Fr.", "CHF"}, {"Ft", "HUF"},
    {"lei", "RON"}, {"AED"}, {"AUD"}, {"BGN"}, {"BRL"}, {"CAD"}, {"CHF"}, {"CNY"}, {"CZK"}, {"DKK"}, {"EUR"}, {"GBP"},
    {"HKD"}, {"HUF"}, {"IDR"}, {"ILS"}, {"INR"}, {"JPY"}, {"KRW"}, {"MXN"}, {"MYR"}, {"NOK"}, {"NZD"}, {"PHP"}, {"PLN"},
    {"RON"}, {"RUB"}, {"SAR"}, {"SEK"}, {"SGD"}, {"THB"}, {"TRY"}, {"TWD"}, {"UAH"}, {"USD"}, {"VND"}, {"ZAR"}};
// clang-format on
constexpr std::string_view minusSigns[] = {"-", "\u2212", "\u2013"};
constexpr std::string_view neutralGroupMarks[] = {" ", "\u00a0", "\u202f", "\u2009", "'", "\u2019"};

bool isBare(std::string_view text)
{
    return text.empty() || (isDigit(text.front()) && isDigit(text.back()));
}

/// Removes one of `choices` from either end, with the space beside it, and returns it.
template <typename Spelling = std::identity>
std::string_view takeAffix(std::string_view &text, const auto &choices, Spelling spelling = {})
{
    if (isBare(text))
        return {};
    const auto skips = [&](std::string_view choice) { return skipPrefix(text, choice) || skipSuffix(text, choice); };
    const auto found = std::ranges::find_if(choices, skips, spelling);
    text = trimmed(text);
    return found == std::end(choices) ? std::string_view() : std::invoke(spelling, *found);
}

/// Removes the dash that stands for no cents in "12,-" or "12.–", and is no minus.
void skipRoundPriceDash(std::string_view &text)
{
    if (text.empty() || isDigit(text.back()))
        return;
    std::string_view amount = text;
    while (skipSuffix(amount, "\u2014")
           || std::ranges::any_of(minusSigns, [&](std::string_view dash) { return skipSuffix(amount, dash); })) {
    }
    if (amount.size() == text.size() || !(amount.ends_with(',') || amount.ends_with('.')))
        return;
    // "12,-" is written beside either decimal mark, but in "1.200,-" the comma tells what the point means.
    const std::string_view whole = amount.substr(0, amount.size() - 1);
    text = whole.find_first_of(",.") == npos ? whole : amount;
}

/// Leaves the bare number. Returns whether it is negative, and its currency.
std::pair<bool, std::string_view> takeSignAndCurrency(std::string_view &text)
{
    const std::string_view currency = takeAffix(text, currencies, &Currency::spelling);
    bool negative = false;
    if (text.size() > 2 && text.front() == '(' && text.back() == ')') {
        text = trimmed(text.substr(1, text.size() - 2));
        negative = true;
    } else {
        skipRoundPriceDash(text);
        negative = !skipPrefix(text, "+") && !takeAffix(text, minusSigns).empty();
    }
    return {negative, currency.empty() ? takeAffix(text, currencies, &Currency::spelling) : currency};
}

std::string_view groupMarkAt(std::string_view text, DecimalMark mark)
{
    if (const std::string_view other = mark == DecimalMark::Point ? "," : "."; text.starts_with(other))
        return other;
    const auto *neutral = std::ranges::find_if(neutralGroupMarks, [&](auto each) { return text.starts_with(each); });
    return neutral == std::end(neutralGroupMarks) ? std::string_view() : *neutral;
}

/// Groups are of three digits, or of two before the last, as in India.
bool readWholePart(std::string_view &text, DecimalMark mark, Decimal &number)
{
    std::string_view group = takeDigits(text);
    number.digits.append(group.data(), qsizetype(group.size()));
    const std::string_view groupMark = text.empty() ? text : groupMarkAt(text, mark);
    if (groupMark.empty())
        return true;
    if (group.empty() || group.size() > 3 || group.front() == '0')
        return false;
    while (skipPrefix(text, groupMark)) {
        group = takeDigits(text);
        if (group.size() != 3 && (group.size() != 2 || groupMark != ","))
            return false;
        number.digits.append(group.data(), qsizetype(group.size()));
    }
    return group.size() == 3;
}

} // namespace

void Decimal::appendTo(Bytes &out) const
{
    const std::string_view all(digits.data(), digits.size());
    const size_t first = all.find_first_not_of('0');
    if (first == npos) {
        out.append('0');
        return;
    }
    const std::string_view significant = all.substr(first, all.find_last_not_of('0') + 1 - first);
    const qsizetype whole = point - qsizetype(first);
    if (negative)
        out.append('-');
    if (whole <= 0) {
        out.append("0.");
        out.append('0', -whole);
        out.append(significant);
    } else if (size_t(whole) >= significant.size()) {
        out.append(significant);
        out.append('0', whole - significant.size());
    } else {
        out.append(significant.substr(0, whole));
        out.append('.');
        out.append(significant.substr(whole));
    }
}

std::optional<Decimal> parseDecimal(std::string_view text, DecimalMark mark)
{
    Decimal number;
    number.negative = takeSignAndCurrency(text).first;
    if (!readWholePart(text, mark, number))
        return std::nullopt;
    number.point = number.digits.size();
    if (skipPrefix(text, mark == DecimalMark::Point ? "." : ",")) {
        const std::string_view fraction = takeDigits(text);
        number.digits.append(fraction.data(), qsizetype(fraction.size()));
    }
    if (skipPrefix(text, "E") || skipPrefix(text, "e")) {
        const int sign = !skipPrefix(text, "+") && skipPrefix(text, "-") ? -1 : 1;
        const std::string_view digits = takeDigits(text);
        int exponent = 0;
        if (digits.size() > 3 || std::from_chars(digits.begin(), digits.end(), exponent).ec != std::errc())
            return std::nullopt;
        number.point += sign * exponent;
    }
    if (!text.empty() || number.digits.isEmpty())
        return std::nullopt;
    return number;
}

std::string_view currencyOf(std::string_view number)
{
    return isBare(number) ? std::string_view() : takeSignAndCurrency(number).second;
}

bool mayBeOneCurrency(std::string_view first, std::string_view second)
{
    const auto codesOf = [](std::string_view spelling) {
        return std::ranges::find(currencies, spelling, &Currency::spelling)->codes;
    };
    return codesOf(first).contains(codesOf(second)) || codesOf(second).contains(codesOf(first));
}

} // namespace quayside::tables
