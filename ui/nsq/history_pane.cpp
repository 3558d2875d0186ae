#include "ui/nsq/history_pane.h"

#include "core/operations/nsq/nsq_views.h"

namespace quayside::ui {

HistoryPane::HistoryPane(Backend &backend) : m_query(backend, this, std::bind_front(&HistoryPane::showSamples, this))
{
    m_span->setAccessibleName(tr("Period"));
    const std::pair<QString, Duration> spans[]{
        {tr("Last 15 minutes"), 15min}, {tr("Last 3 hours"), 3h}, {tr("Last day"), 24h}, {tr("Last week"), 7 * 24h}};
    for (const auto &[title, span] : spans)
        m_span->addItem(title, qint64(span.count()));
    connect(m_span, &QComboBox::currentIndexChanged, this, &HistoryPane::ask);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_remark->setMinimumWidth(1);
    setLayout(padded(column({row({{m_remark, 1}, m_span}), {row({m_depth, m_rates}, 2 * space::Large), 1}})));
}

void HistoryPane::setSubject(const QString &topic, const QString &channel)
{
    m_topic = topic;
    m_channel = channel;
    ask();
}

void HistoryPane::ask()
{
    m_query.set([topic = m_topic, channel = m_channel, span = span()](Workspace &workspace) {
        return nsqHistory(workspace, topic, channel, span);
    });
}

void HistoryPane::showSamples(const Result<QList<nsq::Sample>> &samples)
{
    QList<TimeChart::Line> depth{{tr("Depth"), Tone::Accent}, {tr("In flight"), Tone::Warning}};
    QList<TimeChart::Line> rates{{tr("In/s"), Tone::Accent}, {tr("Out/s"), Tone::Success}};
    for (const nsq::Sample &sample : samples.value_or(QList<nsq::Sample>())) {
        depth[0].values[sample.at] = sample.depth;
        depth[1].values[sample.at] = sample.inFlight;
        if (sample.arriving && sample.leaving) {
            rates[0].values[sample.at] = *sample.arriving;
            rates[1].values[sample.at] = *sample.leaving;
        }
    }
    m_depth->setLines(depth.first(m_channel.isEmpty() ? 1 : 2), span());
    m_rates->setLines(rates, span());
    if (!samples)
        m_remark->setText(samples.error().message);
    else if (samples->isEmpty())
        m_remark->setText(tr("No samples yet. They are taken while an engine runs, except of ephemeral queues."));
    else
        m_remark->setText(tr("%1, over all nodes").arg(nsq::nameOf(m_topic, m_channel)));
}

} // namespace quayside::ui
