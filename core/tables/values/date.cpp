#include "core/tables/values/date.h"

#include "core/base/text.h"
#include "core/tables/io/utf8.h"

#include <QHash>
#include <QLocale>

#include <array>
#include <charconv>

namespace quayside::tables {
namespace {

namespace chrono = std::chrono;

int toInt(std::string_view digits)
{
    int value = 0;
    std::from_chars(digits.begin(), digits.end(), value);
    return value;
}

void appendPadded(qint64 value, size_t width, Bytes &out)
{
    std::array<char, 20> digits{};
    const size_t count = std::to_chars(digits.begin(), digits.end(), value).ptr - digits.data();
    out.append('0', width - std::min(width, count));
    out.append({digits.data(), count});
}

void skipAny(std::string_view &text, std::string_view bytes)
{
    text.remove_prefix(std::min(text.find_first_not_of(bytes), text.size()));
}

std::string_view takeWord(std::string_view &text)
{
    const std::string_view word = text.substr(0, text.find_first_of("0123456789 .,/-+:"));
    text.remove_prefix(word.size());
    return word;
}

/// The month's number, 0 for a day of the week, or nothing.
std::optional<int> monthOfWord(std::string_view word)
{
    static const QHash<QString, int> months = [] {
        QHash<QString, int> all{{u"sept"_s, 9}, {u"mrz"_s, 3}};
        const auto add = [&](QString name, int month) { all.insert(name.remove(u'.').toCaseFolded(), month); };
        for (const QLocale::FormatType length : {QLocale::LongFormat, QLocale::ShortFormat}) {
            for (int day = 1; day <= 7; ++day)
                add(QLocale::c().dayName(day, length), 0);
            for (const QLocale::Language language : {QLocale::English, QLocale::German, QLocale::French,
                                                     QLocale::Spanish, QLocale::Italian, QLocale::Dutch}) {
                for (int month = 1; month <= 12; ++month) {
                    add(QLocale(language).monthName(month, length), month);
                    add(QLocale(language).standaloneMonthName(month, length), month);
                }
            }
        }
        return all;
    }();
    const auto month = months.constFind(toQString(word).toCaseFolded());
    return month == months.cend() ? std::nullopt : std::optional(*month);
}

/// The three parts of a date, in the order written.
struct DateParts
{
    std::array<std::string_view, 3> digits; ///< Empty for a month given by name.
    int namedMonth = 0;
    char separator = 0; ///< The first.
};

/// Eight digits. No month is 19 or 20, so those show that the year comes last.
std::optional<DateParts> splitCompactDate(std::string_view digits)
{
    if (const int middle = toInt(digits.substr(4, 2)); middle == 19 || middle == 20)
        return DateParts{{digits.substr(0, 2), digits.substr(2, 2), digits.substr(4)}};
    if (toInt(digits.substr(0, 2)) < 19)
        return std::nullopt;
    return DateParts{{digits.substr(0, 4), digits.substr(4, 2), digits.substr(6)}};
}

std::optional<DateParts> takeDateParts(std::string_view &text)
{
    constexpr size_t compactSize = 8;
    if (const std::string_view start = text.substr(0, compactSize);
        start.size() == compactSize && std::ranges::all_of(start, isDigit)) {
        text.remove_prefix(compactSize);
        return splitCompactDate(start);
    }

    DateParts parts;
    for (size_t count = 0; count < 3;) {
        if (count == 1 && !text.empty())
            parts.separator = text.front();
        if (count > 0 || text.starts_with(','))
            skipAny(text, " .,/-");
        if (const std::string_view digits = takeDigits(text); !digits.empty()) {
            parts.digits[count++] = digits;
            for (const std::string_view ordinal : {"st", "nd", "rd", "th", "er"})
                skipPrefix(text, ordinal);
            continue;
        }
        if (count > 0 && (skipPrefix(text, "of ") || skipPrefix(text, "de ")))
            continue;
        const std::optional<int> month = monthOfWord(takeWord(text));
        if (!month || parts.namedMonth > 0 || count == 2 || (*month == 0 && count > 0))
            return std::nullopt;
        parts.namedMonth = *month;
        count += *month > 0;
        skipAny(text, " ");
    }
    return parts;
}

std::optional<chrono::year_month_day> dateOf(const DateParts &parts, std::optional<DateOrder> order)
{
    const auto &[first, second, third] = parts.digits;
    if (first.size() == 4)
        order = DateOrder::YearFirst;
    else if (first.empty())
        order = DateOrder::MonthFirst;
    else if (parts.namedMonth > 0 && (order != DateOrder::YearFirst || third.size() == 4))
        order = DateOrder::DayFirst;
    else if (!order && parts.separator == '-' && third.size() == 2)
        return std::nullopt; // 26-03-04 is in use with the year at either end.

    const std::string_view year = order == DateOrder::YearFirst ? first : third;
    const std::string_view month = order == DateOrder::MonthFirst ? first : second;
    const std::string_view day = order == DateOrder::YearFirst    ? third
                                 : order == DateOrder::MonthFirst ? second
                                                                  : first;
    if ((year.size() != 2 && year.size() != 4) || month.size() > 2 || day.size() > 2)
        return std::nullopt;
    const int century = year.size() == 4 ? 0 : toInt(year) < 69 ? 2000 : 1900; // As POSIX has it.
    const chrono::year_month_day date(chrono::year(century + toInt(year)),
                                      chrono::month(month.empty() ? parts.namedMonth : toInt(month)),
                                      chrono::day(toInt(day)));
    return date.ok() ? std::optional(date) : std::nullopt;
}

struct TimeOfDay
{
    chrono::seconds time{};
    std::string_view fraction;
    std::optional<chrono::minutes> offset;
};

std::optional<int> takeSixtieths(std::string_view &text)
{
    const std::string_view digits = takeDigits(text);
    return digits.size() == 2 && toInt(digits) < 60 ? std::optional(toInt(digits)) : std::nullopt;
}

std::optional<chrono::minutes> parseOffset(std::string_view text)
{
    const bool named = skipPrefix(text, "Z") || skipPrefix(text, "UTC") || skipPrefix(text, "GMT");
    if (named && text.empty())
        return chrono::minutes(0);
    const bool behind = skipPrefix(text, "-");
    if (!behind && !skipPrefix(text, "+"))
        return std::nullopt;
    std::string_view hours = text.substr(0, 2);
    text.remove_prefix(hours.size());
    skipPrefix(text, ":");
    const std::optional<int> hour = takeSixtieths(hours);
    const std::optional<int> minute = text.empty() ? 0 : takeSixtieths(text);
    if (!hour || *hour > 14 || !minute || !text.empty())
        return std::nullopt;
    return chrono::minutes((behind ? -1 : 1) * (*hour * 60 + *minute));
}

/// Hours, minutes and seconds. Only a time that is joined to its date may do without colons.
std::optional<std::array<int, 3>> takeClock(std::string_view &text)
{
    const bool isJoined = skipPrefix(text, "T") || isDigit(text.front());
    skipAny(text, " ,");
    const std::string_view digits = takeDigits(text);
    if (isJoined && (digits.size() == 4 || digits.size() == 6))
        return std::array{toInt(digits.substr(0, 2)), toInt(digits.substr(2, 2)), toInt(digits.substr(4))};
    if (digits.empty() || digits.size() > 2 || !skipPrefix(text, ":"))
        return std::nullopt;
    const std::optional<int> minute = takeSixtieths(text);
    const std::optional<int> second = skipPrefix(text, ":") ? takeSixtieths(text) : 0;
    return minute && second ? std::optional(std::array{toInt(digits), *minute, *second}) : std::nullopt;
}

/// Whether what follows a date says nothing about the time: a closing dot, or the zone that XML Schema allows a day.
bool endsBareDate(std::string_view rest)
{
    return rest.empty() || rest == "." || rest == "Z" || (rest.size() == 6 && rest[3] == ':' && parseOffset(rest));
}

std::optional<TimeOfDay> parseTime(std::string_view text)
{
    const std::optional<std::array<int, 3>> clock = takeClock(text);
    if (!clock)
        return std::nullopt;
    auto [hour, minute, second] = *clock;

    TimeOfDay result;
    if (skipPrefix(text, ".") || skipPrefix(text, ",")) {
        const std::string_view fraction = takeDigits(text);
        result.fraction = fraction.substr(0, fraction.find_last_not_of('0') + 1);
    }
    text = trimmed(text);
    const bool isAfternoon = skipPrefix(text, "PM") || skipPrefix(text, "pm") || skipPrefix(text, "p.m.");
    if (isAfternoon || skipPrefix(text, "AM") || skipPrefix(text, "am") || skipPrefix(text, "a.m.")) {
        if (hour > 12)
            return std::nullopt;
        hour = hour % 12 + (isAfternoon ? 12 : 0);
    }
    if (!text.empty())
        result.offset = parseOffset(trimmed(text));
    if (hour > 23 || minute > 59 || second > 59 || (!text.empty() && !result.offset))
        return std::nullopt;
    result.time = chrono::hours(hour) + chrono::minutes(minute) + chrono::seconds(second);
    return result;
}

} // namespace

bool readDate(std::string_view text, std::optional<DateOrder> order, Bytes &out)
{
    const std::optional<DateParts> parts = takeDateParts(text);
    const std::optional<chrono::year_month_day> date = parts ? dateOf(*parts, order) : std::nullopt;
    if (!date)
        return false;
    if (endsBareDate(text)) {
        appendDate(*date, out);
        return true;
    }
    const std::optional<TimeOfDay> time = parseTime(text);
    if (!time)
        return false;
    const chrono::sys_seconds moment = chrono::sys_days(*date) + time->time - time->offset.value_or(chrono::minutes(0));
    const chrono::sys_days day = chrono::floor<chrono::days>(moment);
    appendDate(day, out);
    out.append('T');
    appendTime(moment - day, out);
    if (!time->fraction.empty()) {
        out.append('.');
        out.append(time->fraction);
    }
    if (time->offset)
        out.append('Z');
    return true;
}

DateSpelling spellingOfDate(std::string_view text)
{
    const std::optional<DateParts> parts = takeDateParts(text);
    if (!parts || parts->namedMonth > 0 || parts->digits[0].size() > 2)
        return DateSpelling::Settled;
    if (parts->separator == '-' && parts->digits[2].size() != 4)
        return DateSpelling::YearAtEitherEnd;
    return parts->separator == '.' ? DateSpelling::UsuallyDayFirst : DateSpelling::Open;
}

void appendDate(chrono::year_month_day date, Bytes &out)
{
    appendPadded(int(date.year()), 4, out);
    out.append('-');
    appendPadded(unsigned(date.month()), 2, out);
    out.append('-');
    appendPadded(unsigned(date.day()), 2, out);
}

void appendTime(chrono::seconds time, Bytes &out)
{
    const chrono::hh_mm_ss parts(time);
    appendPadded(parts.hours().count(), 2, out);
    out.append(':');
    appendPadded(parts.minutes().count(), 2, out);
    out.append(':');
    appendPadded(parts.seconds().count(), 2, out);
}

} // namespace quayside::tables
