#pragma once

#include "core/nsq/tail.h"
#include "core/operations/backend.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/table.h"

namespace quayside::ui {

/// A topic's latest messages. It watches only when asked to, and only while it is showing.
class LivePane : public QWidget
{
    Q_OBJECT

public:
    explicit LivePane(Backend &backend);
    ~LivePane() override;

    void setTopic(const QString &topic);

protected:
    void hideEvent(QHideEvent *) override { stop(); }

private:
    struct Watch;

    void start();
    void stop();
    void showNews();
    void showSelectedBody();

    Backend &m_backend;
    QString m_topic;
    std::shared_ptr<Watch> m_watch;
    QMap<qint64, nsq::SeenMessage> m_shown; ///< By the order in which they came.
    QTimer m_pulse;
    QAction *m_toggle;
    QLabel *m_remark = mutedLabel();
    Table *m_table;
    QPlainTextEdit *m_body;
};

} // namespace quayside::ui
