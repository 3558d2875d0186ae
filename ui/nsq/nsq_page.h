#pragma once

#include "core/nsq/cluster/administration.h"
#include "ui/nsq/topic_pane.h"
#include "ui/widgets/pause_action.h"

namespace quayside::ui {

/// A cluster's topics, channels and servers. It asks them only while it is showing.
class NsqPage : public Page
{
    Q_OBJECT

public:
    explicit NsqPage(Backend &backend);

    QString searchHint() const override { return tr("Search topics and channels"); }
    /// The link's subject is a topic.
    void open(const Link &link) override { setSearchText(link.subject); }

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeTopicsView();
    QWidget *makeServersView();
    void askCluster();
    void showSnapshot(const Result<nsq::Snapshot> &snapshot);
    void showServers();
    void showTopics();
    void showSelection();
    /// With an empty topic if there is none.
    nsq::Reading selected() const;
    /// Empty for all of them.
    QString chosenNode() const { return m_scope->currentData().toString(); }
    void showJobs();
    void change(nsq::Verb verb);

    QList<nsq::Snapshot> m_recent{{}}; ///< Oldest first, and never empty.
    QList<nsq::Reading> m_readings;    ///< Of the chosen node, or summed.
    bool m_isAsking = false;
    QTimer m_nextSnapshot;

    Table *m_absent;
    Table *m_topics;
    Table *m_servers;
    TopicPane *m_pane;
    QTabWidget *m_views = nullptr;
    NoticeStrip *m_trouble = new NoticeStrip("nsqTrouble");
    QComboBox *m_scope = new QComboBox;
    QAction *m_connect;
    QAction *m_create = nullptr;
    PauseAction *m_pause = nullptr;
    QAction *m_forget = nullptr;
};

} // namespace quayside::ui
