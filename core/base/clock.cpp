#include "core/base/clock.h"

#include <QRegularExpression>

namespace quayside {
namespace {

struct TimeUnit
{
    QStringView suffix;
    Duration length;
};

constexpr std::array<TimeUnit, 5> TimeUnits{{{u"d", 24h}, {u"h", 1h}, {u"m", 1min}, {u"s", 1s}, {u"ms", 1ms}}};
constexpr std::chrono::years LongestDuration{100};

} // namespace

Instant Clock::now() const
{
    return std::chrono::floor<Duration>(std::chrono::system_clock::now());
}

const Clock &Clock::system()
{
    static const Clock clock;
    return clock;
}

QDateTime toDateTime(Instant instant)
{
    return QDateTime::fromMSecsSinceEpoch(instant.time_since_epoch().count(), Qt::UTC);
}

Instant toInstant(const QDateTime &time)
{
    return Instant(Duration(time.toMSecsSinceEpoch()));
}

IsoText::IsoText(Instant instant)
{
    const auto day = std::chrono::floor<std::chrono::days>(instant);
    const std::chrono::year_month_day date(day);
    const std::chrono::hh_mm_ss time(instant - day);
    const auto put = [this](size_t at, size_t digits, qint64 number) {
        for (; digits > 0; number /= 10)
            m_text[at + --digits] = char('0' + number % 10);
    };
    std::ranges::copy(std::string_view("0000-00-00T00:00:00.000Z"), m_text.begin());
    put(0, 4, int(date.year()));
    put(5, 2, unsigned(date.month()));
    put(8, 2, unsigned(date.day()));
    put(11, 2, time.hours().count());
    put(14, 2, time.minutes().count());
    put(17, 2, time.seconds().count());
    put(20, 3, time.subseconds().count());
}

QString toIsoText(Instant instant)
{
    return QString::fromLatin1(IsoText(instant).view());
}

Result<Duration> parseDuration(const QString &text)
{
    static const QRegularExpression part(uR"(\G\s*(\d+(?:\.\d+)?)\s*(ms|[smhd])\s*)"_s);
    if (text == u"0")
        return 0ms;
    const QString lower = text.toLower();
    std::chrono::duration<double, std::milli> total{};
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : part.globalMatch(lower)) {
        total += match.captured(1).toDouble()
                 * std::ranges::find(TimeUnits, match.capturedView(2), &TimeUnit::suffix)->length;
        end = match.capturedEnd();
    }
    if (end == 0 || end != lower.size())
        return fail(Tr::tr("\"%1\" is not a duration such as 250ms, 30s, 5m, 2h or 7d.").arg(text), ErrorKind::Usage);
    if (total > LongestDuration)
        return fail(Tr::tr("\"%1\" is longer than 100 years.").arg(text), ErrorKind::Usage);
    return std::chrono::round<Duration>(total);
}

QString formatDuration(Duration duration)
{
    QStringList parts;
    int unitsLeft = 2;
    for (const TimeUnit &unit : TimeUnits) {
        if (duration >= unit.length)
            parts << QString::number(duration / unit.length) + unit.suffix.toString();
        duration %= unit.length;
        if (!parts.isEmpty() && --unitsLeft == 0)
            break;
    }
    return parts.isEmpty() ? u"0s"_s : parts.join(u' ');
}

} // namespace quayside
