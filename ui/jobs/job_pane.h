#pragma once

#include "core/operations/jobs/job_views.h"
#include "ui/widgets/page.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/table.h"

#include <QLineEdit>
#include <QStringDecoder>

namespace quayside::ui {

/// One job, live: its payload, its attempts and its log.
class JobPane : public QWidget
{
    Q_OBJECT

public:
    explicit JobPane(Page &page);

    void setJob(std::optional<JobId> id);

private:
    LiveQuery<JobDetail>::Question question() const;
    void showDetail(const Result<JobDetail> &detail);
    void showFacts(const JobDetail &detail);
    void findInLog(bool fromStart);
    void appendLog(const LogPart &log);

    Page &m_page;
    std::optional<JobId> m_id;
    std::optional<Job> m_shown;
    qint64 m_logCursor = 0;
    QStringDecoder m_logDecoder{QStringDecoder::Utf8};

    QLabel *m_title = heading();
    QLabel *m_facts = paragraph();
    NoticeStrip *m_reason = new NoticeStrip("reason");
    QPlainTextEdit *m_payload;
    QPlainTextEdit *m_log;
    Table *m_attempts;
    QLineEdit *m_find = new QLineEdit;
    QAction *m_origin;
    Link m_originLink;
    QAction *m_edit = nullptr;
    LiveQuery<JobDetail> m_query;
};

} // namespace quayside::ui
