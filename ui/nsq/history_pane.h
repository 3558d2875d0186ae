#pragma once

#include "core/nsq/cluster/history.h"
#include "ui/widgets/live_query.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/time_chart.h"

#include <QComboBox>

namespace quayside::ui {

/// Charts of one topic's or channel's depth and rates, summed over the cluster.
class HistoryPane : public QWidget
{
    Q_OBJECT

public:
    explicit HistoryPane(Backend &backend);

    void setSubject(const QString &topic, const QString &channel);

private:
    Duration span() const { return Duration(m_span->currentData().toLongLong()); }
    void ask();
    void showSamples(const Result<QList<nsq::Sample>> &samples);

    QString m_topic;
    QString m_channel;
    QComboBox *m_span = new QComboBox;
    QLabel *m_remark = mutedLabel();
    TimeChart *m_depth = new TimeChart("depthChart");
    TimeChart *m_rates = new TimeChart("rateChart");
    LiveQuery<QList<nsq::Sample>> m_query;
};

} // namespace quayside::ui
