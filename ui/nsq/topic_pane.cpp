#include "ui/nsq/topic_pane.h"

#include "ui/nsq/cluster_rows.h"

namespace quayside::ui {

TopicPane::TopicPane(Page &page)
    : m_history(new HistoryPane(page.backend())), m_nodes(new Table("perNodeTable", tr("By node"), perNodeColumns())),
      m_clients(new Table("clientTable", tr("Clients"), clientColumns())), m_live(new LivePane(page.backend())),
      m_failed(new FailedPane(page))
{
    m_nodes->setPlaceholder({tr("No node has it.")});
    m_clients->setPlaceholder({tr("No consumer is connected.")});
    QTabWidget *views = tabs({{tr("History"), m_history},
                              {tr("By node"), m_nodes},
                              {tr("Clients"), m_clients},
                              {tr("Live messages"), m_live},
                              {tr("Failed messages"), m_failed}});
    views->setObjectName("topicTabs");
    setLayout(column({views}));
}

void TopicPane::showSubject(const nsq::Reading &subject, const nsq::Snapshot &snapshot)
{
    if (std::exchange(m_name, subject.name()) != subject.name()) {
        m_history->setSubject(subject.topic, subject.channel);
        m_live->setTopic(subject.topic);
        m_failed->setSubject(subject.topic, subject.channel);
    }
    QList<TableRow> nodes;
    QList<TableRow> clients;
    for (const nsq::Reading &reading : snapshot.readings) {
        if (reading.name() == subject.name() && reading.nodes > 0)
            nodes << perNodeRow(reading, snapshot);
        if (subject.covers(reading))
            clients += clientRows(reading);
    }
    m_nodes->setRows(nodes);
    m_clients->setRows(clients);
}

} // namespace quayside::ui
