#pragma once

#include "core/base/clock.h"

#include <QTimeZone>

#include <bitset>

namespace quayside {

/// A five-field cron expression in a time zone.
///
/// Where daylight saving skips a fixed time, it runs at the first moment after the gap; where it repeats one, it runs
/// once. An expression whose minute or hour starts with "*" is an interval, and follows the clock through both.
class Cron
{
public:
    static Result<Cron> parse(const QString &expression, const QTimeZone &zone);

    /// The first run later than `after`.
    Instant next(Instant after) const;
    bool isInterval() const { return m_isInterval; }
    /// Such as "At 03:00 on Monday to Friday".
    QString inWords() const;
    /// The expression and the zone.
    QString text() const { return m_text; }

private:
    using LocalMinute = std::chrono::local_time<std::chrono::minutes>;
    using Field = std::bitset<60>;

    bool matches(std::chrono::local_days day) const;
    std::optional<LocalMinute> nextOnTheClock(LocalMinute from) const;
    bool isRepeatedTime(Instant instant) const;

    QString m_text;
    QTimeZone m_zone;
    Field m_minutes, m_hours, m_days, m_months, m_weekdays;
    bool m_isInterval = false;
    bool m_eitherDayMatches = false;
};

} // namespace quayside
