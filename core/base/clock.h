#pragma once

#include "core/base/result.h"

#include <QDateTime>

#include <array>
#include <chrono>

namespace quayside {

using namespace std::chrono_literals;

using Duration = std::chrono::milliseconds;
using Instant = std::chrono::sys_time<Duration>;
/// For waits within one process, which a change of the wall clock must not disturb.
using Steady = std::chrono::steady_clock;

/// The wall clock. Tests wind their own.
class Clock
{
public:
    virtual ~Clock() = default;
    virtual Instant now() const;

    static const Clock &system();
};

QDateTime toDateTime(Instant instant);
Instant toInstant(const QDateTime &time);

/// In UTC, with milliseconds. An export writes millions, for which QDateTime is too slow.
class IsoText
{
public:
    explicit IsoText(Instant instant);
    QByteArrayView view() const { return {m_text.data(), qsizetype(m_text.size())}; }

private:
    std::array<char, 24> m_text;
};

QString toIsoText(Instant instant);

/// Reads "250ms", "30s", "5m", "2h", "7d", and sums such as "1h30m".
Result<Duration> parseDuration(const QString &text);
/// In its two largest units, as parseDuration() reads it.
QString formatDuration(Duration duration);

} // namespace quayside
