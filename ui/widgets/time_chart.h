#pragma once

#include "core/base/clock.h"
#include "ui/widgets/look.h"

#include <QWidget>

namespace quayside::ui {

/// Lines over a span of time that ends now. Its legend gives the latest values, or those under the pointer.
class TimeChart : public QWidget
{
    Q_OBJECT

public:
    struct Line
    {
        QString name;
        Tone tone = Tone::Accent;
        QMap<Instant, double> values;
    };

    explicit TimeChart(const char *name);

    void setLines(const QList<Line> &lines, Duration span);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    QRectF plot() const;
    QPointF pointAt(Instant time, double value) const;
    QString legendOf(const Line &line) const;
    void paintAxes(QPainter &painter) const;
    void paintLine(QPainter &painter, const Line &line) const;
    void paintLegend(QPainter &painter) const;

    QList<Line> m_lines;
    Instant m_end;
    Duration m_span = 1h;
    double m_top = 1;
    std::optional<Instant> m_pointedAt;
};

} // namespace quayside::ui
