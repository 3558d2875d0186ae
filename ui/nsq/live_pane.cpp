#include "ui/nsq/live_pane.h"

#include "core/base/json.h"
#include "core/nsq/intake/bodies.h"
#include "core/operations/nsq/nsq_views.h"
#include "ui/nsq/cluster_rows.h"

namespace quayside::ui {

/// What the watching thread leaves for the window. It keeps only the latest, however fast they come.
struct LivePane::Watch
{
    static constexpr qsizetype MostKept = 200;

    bool add(const QList<nsq::SeenMessage> &messages)
    {
        const std::lock_guard lock(mutex);
        for (const nsq::SeenMessage &message : messages) {
            latest.insert(++seen, message);
            latest.remove(seen - MostKept);
        }
        return true;
    }

    void tell(const QString &text)
    {
        const std::lock_guard lock(mutex);
        notice = text;
    }

    CancelToken cancel;
    std::mutex mutex;
    QMap<qint64, nsq::SeenMessage> latest;
    qint64 seen = 0;
    QString notice;
};

LivePane::LivePane(Backend &backend)
    : m_backend(backend), m_toggle(ui::addAction(
                              this, "watch", {}, [this] { m_watch ? stop() : start(); }, "play")),
      m_table(new Table("liveTable", tr("Live messages"), {{tr("Published"), 8}, {tr("Message")}})),
      m_body(textView("liveBody", tr("The selected message")))
{
    m_remark->setMinimumWidth(1);
    m_table->setPlaceholder({tr("Watching shows copies of new messages. Workers keep theirs."), "nsq"});
    setLayout(column({padded(row({button(m_toggle), {m_remark, 1}}), space::Medium, space::Tight),
                      hairline(),
                      {splitter(Qt::Horizontal, {{m_table, 3}, {m_body, 2}}), 1}},
                     0));
    connect(&m_pulse, &QTimer::timeout, this, &LivePane::showNews);
    connect(m_table, &Table::selectedKeysChanged, this, &LivePane::showSelectedBody);
    stop();
}

LivePane::~LivePane()
{
    stop();
}

void LivePane::setTopic(const QString &topic)
{
    if (std::exchange(m_topic, topic) == topic)
        return;
    stop();
    m_table->setRows({});
}

void LivePane::start()
{
    m_watch = std::make_shared<Watch>();
    const auto watchTopic = [watch = m_watch, topic = m_topic](Workspace &workspace) {
        return tailTopic(workspace, topic, {std::bind_front(&Watch::add, watch), std::bind_front(&Watch::tell, watch)},
                         watch->cancel);
    };
    m_backend.ask(this, watchTopic, [this, watch = m_watch](const Result<> &ended) {
        if (!ended && watch == m_watch) {
            stop();
            m_remark->setText(ended.error().message);
        }
    });
    m_toggle->setText(tr("Stop"));
    m_toggle->setIcon(icon("pause"));
    m_table->setRows({});
    m_pulse.start(250ms);
}

void LivePane::stop()
{
    if (m_watch)
        std::exchange(m_watch, nullptr)->cancel.cancel(CancelReason::Requested);
    m_pulse.stop();
    m_toggle->setText(tr("Watch"));
    m_toggle->setIcon(icon("play"));
    m_toggle->setEnabled(!m_topic.isEmpty());
    m_remark->clear();
}

void LivePane::showNews()
{
    {
        const std::lock_guard lock(m_watch->mutex);
        m_shown = m_watch->latest;
        m_remark->setText(m_watch->notice + u' ' + tr("Messages seen: %L1.").arg(m_watch->seen));
    }
    QList<TableRow> rows;
    for (const auto &[number, message] : std::as_const(m_shown).asKeyValueRange())
        rows.prepend({QString::number(number), {Cell::when(message.publishedAt), bodyCell(message.body)}});
    m_table->setRows(rows);
}

void LivePane::showSelectedBody()
{
    const QByteArray body = m_shown.value(m_table->selectedKey().toLongLong()).body;
    const nsq::WrappedBody wrapped = nsq::wrapBody(body);
    showText(m_body, QString::fromUtf8(wrapped.form == nsq::BodyForm::Text ? body : indentedJson(wrapped.payload)));
}

} // namespace quayside::ui
