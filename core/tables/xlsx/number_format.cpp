#include "core/tables/xlsx/number_format.h"

#include "core/tables/values/date.h"
#include "core/tables/values/decimal.h"

#include <QDateTime>

#include <charconv>
#include <cmath>

namespace quayside::tables {
namespace {

/// The first section of a format code, split into what it computes and what it shows.
struct FormatSection
{
    std::string symbols; ///< In lower case, without literal text, colours and locales.
    std::string shown;   ///< Symbols and literal text.
    bool countsElapsedTime = false;
};

FormatSection firstSectionOf(std::string_view code)
{
    FormatSection section;
    for (size_t i = 0; i < code.size() && code[i] != ';'; ++i) {
        const char byte = code[i];
        if (byte == '"' || byte == '[') {
            const size_t end = std::min(code.find(byte == '"' ? '"' : ']', i + 1), code.size());
            const std::string_view inside = code.substr(i + 1, end - i - 1);
            if (byte == '"')
                section.shown += inside;
            else if (!inside.empty() && inside.find_first_not_of("hmsHMS") == npos)
                section.countsElapsedTime = true;
            i = end;
        } else if (byte == '\\') {
            section.shown += code.substr(++i, 1);
        } else if (byte == '_' || byte == '*') {
            ++i; // Only padding.
        } else {
            section.symbols += byte >= 'A' && byte <= 'Z' ? char(byte - 'A' + 'a') : byte;
            section.shown += byte;
        }
    }
    return section;
}

bool isAllDigits(std::string_view text)
{
    return std::ranges::all_of(text, isDigit);
}

std::optional<double> toDouble(std::string_view text)
{
    bool ok = false;
    const double value = QByteArrayView(text.data(), qsizetype(text.size())).toDouble(&ok);
    return ok && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// A spreadsheet shows 15 digits; the stored ones beyond, as in 0.14329266500000001, are the noise of binary.
bool appendPlainNumber(std::string_view stored, Bytes &out)
{
    constexpr size_t digitsShown = 15;
    std::array<char, 32> rounded{};
    if (stored.size() > digitsShown && !isAllDigits(stored)) {
        const std::optional<double> value = toDouble(stored);
        if (!value)
            return false;
        const auto printed =
            std::to_chars(rounded.begin(), rounded.end(), *value, std::chars_format::scientific, digitsShown - 1);
        stored = {rounded.data(), printed.ptr};
    }
    const std::optional<Decimal> number = parseDecimal(stored, DecimalMark::Point);
    if (number)
        number->appendTo(out);
    return number.has_value();
}

/// Midnight means the day.
void appendDayAndTime(std::chrono::sys_seconds moment, Bytes &out)
{
    const auto day = std::chrono::floor<std::chrono::days>(moment);
    appendDate(day, out);
    if (moment != day) {
        out.append('T');
        appendTime(moment - day, out);
    }
}

} // namespace

void appendIsoMoment(std::string_view stored, Bytes &out)
{
    using namespace std::chrono;
    skipSuffix(stored, "Z"); // Workbooks know no zones.
    const QString text = toQString(stored);
    const qsizetype separator = text.indexOf(u'T');
    const QDate date = QDate::fromString(text.left(separator), Qt::ISODate);
    const QTime time = QTime::fromString(text.mid(separator + 1), Qt::ISODateWithMs);
    // Excel writes four o'clock as 15:59:59.99999979.
    const seconds sinceMidnight = round<seconds>(milliseconds(time.msecsSinceStartOfDay()));
    if (date.isValid() && time.isValid())
        appendDayAndTime(sys_days(year(date.year()) / date.month() / date.day()) + sinceMidnight, out);
    else if (time.isValid() && separator < 0)
        appendTime(sinceMidnight, out);
    else
        out.append(stored);
}

NumberFormat NumberFormat::builtIn(int id)
{
    const auto within = [id](int first, int last) { return id >= first && id <= last; };
    if (id == 46)
        return NumberFormat(Kind::Duration);
    if (within(18, 21) || within(32, 33) || within(45, 47))
        return NumberFormat(Kind::TimeOfDay);
    // The later ranges are the dates of East Asian and Thai editions.
    if (within(14, 22) || within(27, 36) || within(50, 58) || within(71, 81))
        return NumberFormat(Kind::Date);
    return {};
}

NumberFormat NumberFormat::fromCode(std::string_view code)
{
    auto [symbols, shown, countsElapsedTime] = firstSectionOf(code);
    if (countsElapsedTime)
        return NumberFormat(Kind::Duration);
    // Digit places mean a number, whatever unquoted letters stand beside them; "ss.00" has only a fraction.
    if (symbols.find_first_of("0#?") < symbols.find("s.0") || symbols.starts_with("general")
        || symbols.starts_with("standard")) {
        shown.erase(0, shown.find_first_not_of('#')); // "#0000" pads as "0000" does.
        const bool pads = shown.size() > 1 && shown.size() <= 64 && shown.front() == '0' && shown.back() == '0'
                          && shown.find_first_not_of("0- ") == npos;
        return pads ? NumberFormat(Kind::Padded, shown) : NumberFormat();
    }
    const bool hasTime = symbols.find_first_of("hs") != npos;
    if (symbols.find_first_of(hasTime ? "yd" : "ydm") != npos)
        return NumberFormat(Kind::Date);
    return hasTime ? NumberFormat(Kind::TimeOfDay) : NumberFormat();
}

CellKind NumberFormat::append(std::string_view stored, bool datesFrom1904, Bytes &out) const
{
    if (m_kind != Kind::Plain && m_kind != Kind::Padded && appendMoment(stored, datesFrom1904, out))
        return CellKind::Text;
    const size_t begin = out.size();
    if (!appendPlainNumber(stored, out)) {
        out.append(stored);
        return CellKind::Text;
    }
    if (m_kind == Kind::Padded && isAllDigits(out.view().substr(begin))) {
        const std::string digits(out.view().substr(begin));
        out.resize(begin);
        appendPadded(digits, out);
    }
    return CellKind::Number;
}

bool NumberFormat::appendMoment(std::string_view stored, bool datesFrom1904, Bytes &out) const
{
    using namespace std::chrono;
    constexpr double afterYear9999 = 2'958'466;
    const std::optional<double> serial = toDouble(stored);
    if (!serial || *serial < 0 || *serial >= afterYear9999)
        return false;
    const seconds elapsed(std::llround(*serial * seconds(days(1)).count()));
    const days wholeDays = floor<days>(elapsed);
    if (m_kind == Kind::Duration || (wholeDays == days(0) && (m_kind == Kind::TimeOfDay || !datesFrom1904))) {
        appendTime(elapsed, out);
        return true;
    }
    // The 1900 system counts a 29 February 1900, which never was.
    const sys_days dayZero = datesFrom1904          ? 1904y / January / 1
                             : wholeDays < days(60) ? 1899y / December / 31
                                                    : 1899y / December / 30;
    appendDayAndTime(dayZero + elapsed, out);
    return true;
}

void NumberFormat::appendPadded(std::string_view digits, Bytes &out) const
{
    size_t places = std::ranges::count(m_pattern, '0');
    if (digits.size() > places) {
        out.append(digits.substr(0, digits.size() - places));
        digits.remove_prefix(digits.size() - places);
    }
    for (const char symbol : m_pattern) {
        if (symbol != '0') {
            out.append(symbol);
            continue;
        }
        out.append(places > digits.size() ? '0' : digits[digits.size() - places]);
        --places;
    }
}

} // namespace quayside::tables
