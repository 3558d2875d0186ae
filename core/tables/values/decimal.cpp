#include "core/tables/values/decimal.h"

#include "core/tables/io/utf8.h"

#include <charconv>
#include <span>

namespace quayside::tables {
namespace {

// A list, since any three capitals would also let through units such as "KGS" and "MIO". Longer spellings come first.
constexpr std::string_view currencies[] = {
    "US$", "CA$", "AU$", "NZ$", "HK$", "A$",  "C$",  "R$",  "$",   "€",   "£",   "¥",   "₹",   "₽",   "₺",   "₩",
    "₪",   "₴",   "₫",   "฿",   "zł",  "Kč",  "kr.", "kr",  "Fr.", "Ft",  "lei", "AED", "AUD", "BGN", "BRL", "CAD",
    "CHF", "CNY", "CZK", "DKK", "EUR", "GBP", "HKD", "HUF", "IDR", "ILS", "INR", "JPY", "KRW", "MXN", "MYR", "NOK",
    "NZD", "PHP", "PLN", "RON", "RUB", "SAR", "SEK", "SGD", "THB", "TRY", "TWD", "UAH", "USD", "VND", "ZAR"};
constexpr std::string_view minusSigns[] = {"-", "\u2212", "\u2013"};
constexpr std::string_view neutralGroupMarks[] = {" ", "\u00a0", "\u202f", "\u2009", "'", "\u2019"};

/// Removes one of `choices` from either end, with the space beside it.
bool skipAffix(std::string_view &text, std::span<const std::string_view> choices)
{
    if (text.empty() || (isDigit(text.front()) && isDigit(text.back())))
        return false;
    const bool found = std::ranges::any_of(
        choices, [&](std::string_view choice) { return skipPrefix(text, choice) || skipSuffix(text, choice); });
    text = trimmed(text);
    return found;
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

/// Leaves the bare number, and tells whether it is negative.
bool skipSignAndCurrency(std::string_view &text)
{
    const bool hasCurrency = skipAffix(text, currencies);
    bool negative = false;
    if (text.size() > 2 && text.front() == '(' && text.back() == ')') {
        text = trimmed(text.substr(1, text.size() - 2));
        negative = true;
    } else {
        skipRoundPriceDash(text);
        negative = !skipPrefix(text, "+") && skipAffix(text, minusSigns);
    }
    if (!hasCurrency)
        skipAffix(text, currencies);
    return negative;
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
    number.negative = skipSignAndCurrency(text);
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

} // namespace quayside::tables
