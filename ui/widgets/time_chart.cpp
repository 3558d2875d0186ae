#include "ui/widgets/time_chart.h"

#include "ui/widgets/wording.h"

#include <QMouseEvent>
#include <QPainter>

namespace quayside::ui {
namespace {

constexpr int ValueSteps = 4;
constexpr int TimeSteps = 3;

/// The top of a scale whose every step is 1, 2 or 5 times a power of ten.
double scaleTopFor(double largest)
{
    const double step = std::max(largest / ValueSteps, 1.0);
    const double power = std::pow(10, std::floor(std::log10(step)));
    const double digit = step / power;
    return ValueSteps * power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

/// A line is broken where nothing was sampled, since drawing across would invent values.
QList<QList<Instant>> unbrokenRuns(const QList<Instant> &times, Duration span)
{
    QList<Duration> gaps;
    for (qsizetype i = 1; i < times.size(); ++i)
        gaps << times[i] - times[i - 1];
    std::ranges::sort(gaps);
    const Duration longest = std::max(3 * gaps.value(gaps.size() / 2), span / 100);
    QList<QList<Instant>> runs;
    for (const Instant time : times) {
        if (runs.isEmpty() || time - runs.last().last() > longest)
            runs.emplaceBack();
        runs.last() << time;
    }
    return runs;
}

} // namespace

TimeChart::TimeChart(const char *name)
{
    setObjectName(name);
    setMouseTracking(true);
    setMinimumSize(240, 120);
}

void TimeChart::setLines(const QList<Line> &lines, Duration span)
{
    m_lines = lines;
    m_span = span;
    m_end = Clock::system().now();
    double largest = 0;
    QStringList legends;
    for (const Line &line : lines) {
        legends << legendOf(line);
        for (const double value : line.values)
            largest = std::max(largest, value);
    }
    m_top = scaleTopFor(largest);
    setAccessibleName(legends.join(u", "_s));
    update();
}

QRectF TimeChart::plot() const
{
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance(rateText(m_top)) + space::Small + 0.5,
                                   2 * line + 0.5, -space::Tight, -line - space::Tight - 0.5);
}

QPointF TimeChart::pointAt(Instant time, double value) const
{
    const QRectF box = plot();
    return {box.right() - box.width() * double((m_end - time).count()) / double(m_span.count()),
            box.bottom() - box.height() * value / m_top};
}

QString TimeChart::legendOf(const Line &line) const
{
    const auto after = line.values.upperBound(m_pointedAt.value_or(Instant::max()));
    return line.name + u' ' + (after == line.values.begin() ? u"–"_s : rateText(*std::prev(after)));
}

void TimeChart::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLegend(painter);
    painter.setClipRect(plot().adjusted(0, -2, 2, 2));
    for (const Line &line : std::as_const(m_lines))
        paintLine(painter, line);
}

void TimeChart::paintAxes(QPainter &painter) const
{
    const QRectF box = plot();
    const int line = fontMetrics().height();
    for (int step = 0; step <= ValueSteps; ++step) {
        const double value = m_top * step / ValueSteps;
        const double y = pointAt(m_end, value).y();
        painter.setPen(palette().mid().color());
        painter.drawLine(QLineF(box.left(), y, box.right(), y));
        painter.setPen(inkOf(Tone::Muted));
        painter.drawText(QRectF(0, y - line / 2.0, box.left() - space::Small, line), Qt::AlignRight, rateText(value));
    }
    for (int step = 0; step <= TimeSteps; ++step) {
        const Instant time = m_end - m_span * step / TimeSteps;
        const QString text = QLocale().toString(toDateTime(time).toLocalTime(), m_span < 24h ? u"HH:mm" : u"ddd HH:mm");
        const double width = fontMetrics().horizontalAdvance(text);
        const double left = std::min(std::max(pointAt(time, 0).x() - width / 2, box.left()), box.right() - width);
        painter.drawText(QPointF(left, height() - fontMetrics().descent()), text);
    }
    if (m_pointedAt) {
        painter.drawLine(pointAt(*m_pointedAt, 0), pointAt(*m_pointedAt, m_top));
        painter.drawText(rect(), Qt::AlignRight | Qt::AlignTop, exactTimeText(*m_pointedAt));
    }
}

void TimeChart::paintLine(QPainter &painter, const Line &line) const
{
    QColor fill = inkOf(line.tone);
    fill.setAlpha(22);
    for (const QList<Instant> &run : unbrokenRuns(line.values.keys(), m_span)) {
        QPolygonF points;
        for (const Instant time : run)
            points << pointAt(time, line.values[time]);
        painter.setPen(Qt::NoPen);
        painter.setBrush(fill);
        painter.drawPolygon(QPolygonF(points) << pointAt(run.last(), 0) << pointAt(run.first(), 0));
        painter.setPen(QPen(inkOf(line.tone), 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(points);
        painter.drawEllipse(points.last(), 1, 1); // A lone sample would not show.
    }
}

void TimeChart::paintLegend(QPainter &painter) const
{
    constexpr double Dot = 4;
    double left = plot().left();
    for (const Line &line : m_lines) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(inkOf(line.tone));
        painter.drawEllipse(QPointF(left + Dot, fontMetrics().height() / 2.0), Dot, Dot);
        left += 2 * Dot + space::Small;
        painter.setPen(palette().text().color());
        painter.drawText(QPointF(left, fontMetrics().ascent()), legendOf(line));
        left += fontMetrics().horizontalAdvance(legendOf(line)) + space::Large;
    }
}

void TimeChart::mouseMoveEvent(QMouseEvent *event)
{
    const double age = std::clamp((plot().right() - event->position().x()) / plot().width(), 0.0, 1.0);
    m_pointedAt = m_end - std::chrono::round<Duration>(m_span * age);
    update();
}

void TimeChart::leaveEvent(QEvent *)
{
    m_pointedAt.reset();
    update();
}

} // namespace quayside::ui
