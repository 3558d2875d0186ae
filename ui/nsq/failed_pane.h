#pragma once

#include "core/nsq/intake/failed_messages.h"
#include "ui/widgets/page.h"
#include "ui/widgets/table.h"

namespace quayside::ui {

/// The messages of a topic or channel whose jobs have failed here, to be retried or published again.
class FailedPane : public QWidget
{
    Q_OBJECT

public:
    explicit FailedPane(Page &page);

    void setSubject(const QString &topic, const QString &channel);

private:
    QList<JobId> selectedJobs() const;
    void showMessages(const Result<QList<nsq::FailedMessage>> &messages);
    void askToPublish();

    Page &m_page;
    QString m_topic;
    Table *m_table;
    LiveQuery<QList<nsq::FailedMessage>> m_query;
};

} // namespace quayside::ui
