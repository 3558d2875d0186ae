#include "core/engine/cron.h"

#include <QLocale>

namespace quayside {
namespace {

QList<int> valuesIn(const std::bitset<60> &field, int lowest, int highest)
{
    QList<int> values;
    for (int value = lowest; value <= highest; ++value) {
        if (field[value])
            values << value;
    }
    return values;
}

/// Such as "Monday to Wednesday, Saturday".
QString listOf(const QList<int> &values, const std::function<QString(int)> &nameOf)
{
    QStringList parts;
    for (qsizetype first = 0, last = 0; first < values.size(); first = ++last) {
        while (last + 1 < values.size() && values[last + 1] == values[last] + 1)
            ++last;
        if (last - first < 2)
            last = first;
        parts << (first == last ? nameOf(values[first])
                                : Tr::tr("%1 to %2").arg(nameOf(values[first]), nameOf(values[last])));
    }
    return parts.join(Tr::tr(", "));
}

QString timesInWords(const QList<int> &minutes, const QList<int> &hours)
{
    const auto number = [](int value) { return QString::number(value); };
    if (minutes.size() * hours.size() <= 4) {
        QStringList times;
        for (const int hour : hours) {
            for (const int minute : minutes)
                times << QTime(hour, minute).toString(u"HH:mm");
        }
        return Tr::tr("At %1").arg(times.join(Tr::tr(", ")));
    }
    const int step = 60 / int(minutes.size());
    const bool isEven = step * minutes.size() == 60 && step < 60
                        && std::ranges::all_of(minutes, [&](int minute) { return minute % step == 0; });
    const QString often = isEven ? Tr::tr("Every %n minute(s)", nullptr, step)
                                 : Tr::tr("At minute %1 of each hour").arg(listOf(minutes, number));
    return hours.size() == 24 ? often : Tr::tr("%1, in the hours %2").arg(often, listOf(hours, number));
}

} // namespace

QString Cron::inWords() const
{
    const QList<int> days = valuesIn(m_days, 1, 31), months = valuesIn(m_months, 1, 12);
    const QList<int> weekdays = valuesIn(m_weekdays, 1, 6) + QList<int>(m_weekdays[0], 7);
    QStringList dates;
    if (days.size() < 31)
        dates << Tr::tr("day %1 of the month").arg(listOf(days, [](int day) { return QString::number(day); }));
    if (weekdays.size() < 7)
        dates << listOf(weekdays, [](int day) { return QLocale().dayName(day); });

    QString text = timesInWords(valuesIn(m_minutes, 0, 59), valuesIn(m_hours, 0, 23));
    if (dates.size() == 2)
        text = (m_eitherDayMatches ? Tr::tr("%1, on %2 and on %3") : Tr::tr("%1, on %2 if it is %3"))
                   .arg(text, dates[0], dates[1]);
    else if (dates.size() == 1 && !m_eitherDayMatches)
        text = Tr::tr("%1, on %2").arg(text, dates[0]);
    if (months.size() < 12)
        text = Tr::tr("%1, in %2").arg(text, listOf(months, [](int month) { return QLocale().monthName(month); }));
    return u"%1 (%2)"_s.arg(text, QString::fromLatin1(m_zone.id()));
}

} // namespace quayside
