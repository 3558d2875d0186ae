#include "ui/nsq/failed_pane.h"

#include "core/base/lists.h"
#include "core/operations/nsq/nsq_actions.h"
#include "core/operations/nsq/nsq_views.h"
#include "ui/nsq/cluster_rows.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/wording.h"

namespace quayside::ui {
namespace {

constexpr int MostFailedMessages = 500;

} // namespace

FailedPane::FailedPane(Page &page)
    : m_page(page), m_table(new Table("failedTable", tr("Failed messages"),
                                      {{tr("Job"), 8}, {tr("Failed"), 8}, {tr("Error")}, {tr("Message")}})),
      m_query(page.backend(), this, std::bind_front(&FailedPane::showMessages, this))
{
    QAction *retry =
        ui::addAction(m_table, "retry", tr("Retry here"), [this] { m_page.act({ActionKind::Retry}, selectedJobs()); });
    QAction *publish = ui::addAction(m_table, "publishAgain", tr("Publish again…"), [this] { askToPublish(); }, "up");
    const auto followSelection = [=, this] {
        for (QAction *action : {retry, publish})
            action->setEnabled(!selectedJobs().isEmpty());
    };
    followSelection();
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    connect(m_table, &Table::selectedKeysChanged, this, followSelection);
    connect(m_table, &Table::activated, this,
            [this] { emit m_page.linkFollowed(Link::toJob(selectedJobs().value(0))); });
    setLayout(column(
        {padded(row({button(retry), button(publish), {}}, 2), space::Medium, space::Tight), hairline(), {m_table, 1}},
        0));
}

void FailedPane::setSubject(const QString &topic, const QString &channel)
{
    m_topic = topic;
    m_table->setRows({}); // Or they could be published to the wrong topic.
    m_query.set(
        [=](Workspace &workspace) { return listFailedMessages(workspace, topic, channel, MostFailedMessages); });
}

QList<JobId> FailedPane::selectedJobs() const
{
    QList<JobId> jobs = transformed(m_table->selectedKeys(), [](const QString &key) { return key.toLongLong(); });
    std::ranges::sort(jobs);
    return jobs;
}

void FailedPane::showMessages(const Result<QList<nsq::FailedMessage>> &messages)
{
    if (!messages)
        return m_table->setError(messages.error().message);
    QList<TableRow> rows;
    for (const nsq::FailedMessage &message : *messages) {
        const QString id = QString::number(message.job);
        rows << TableRow{id,
                         {Cell{id}, Cell::when(message.failedAt), Cell{briefly(message.error), Tone::Danger},
                          bodyCell(message.body)}};
    }
    m_table->setPlaceholder({tr("No message from here has failed in this workspace's subscriptions.")});
    m_table->setRows(rows);
}

void FailedPane::askToPublish()
{
    const QList<JobId> jobs = selectedJobs();
    const QString question =
        tr("Publish %n message(s) to %1 again? Every channel of the topic gets a copy.", nullptr, int(jobs.size()));
    confirm(this, question.arg(m_topic), tr("Publish"), [this, jobs, topic = m_topic] {
        m_page.perform(tr("Published to %1 again.").arg(topic),
                       [=](Workspace &workspace) { return publishAgain(workspace, topic, jobs); });
    });
}

} // namespace quayside::ui
