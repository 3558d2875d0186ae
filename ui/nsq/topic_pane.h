#pragma once

#include "ui/nsq/failed_pane.h"
#include "ui/nsq/history_pane.h"
#include "ui/nsq/live_pane.h"

namespace quayside::ui {

/// All about one topic or channel.
class TopicPane : public QWidget
{
    Q_OBJECT

public:
    explicit TopicPane(Page &page);

    void showSubject(const nsq::Reading &subject, const nsq::Snapshot &snapshot);

private:
    std::optional<QString> m_name;
    HistoryPane *m_history;
    Table *m_nodes;
    Table *m_clients;
    LivePane *m_live;
    FailedPane *m_failed;
};

} // namespace quayside::ui
