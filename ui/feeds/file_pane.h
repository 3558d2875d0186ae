#pragma once

#include "core/operations/feeds/feed_views.h"
#include "ui/widgets/page.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/table.h"

namespace quayside::ui {

QString folderText(Folder folder);

/// One delivered file: what became of it, and what is in it.
class FilePane : public QWidget
{
    Q_OBJECT

public:
    explicit FilePane(Page &page);

    /// Zero for none.
    void setFile(ImportId id);

private:
    QLayout *makeActionBar();
    void showDetail(const Result<FileDetail> &detail);
    void loadPreview();
    void matchColumns();
    void importAgain(bool isConfirmed);

    Page &m_page;
    ImportId m_id = 0;
    std::optional<JobId> m_job;
    ImportId m_previewed = 0;

    QLabel *m_title = heading();
    QLabel *m_figures = paragraph();
    NoticeStrip *m_reason = new NoticeStrip("fileReason");
    QPlainTextEdit *m_log = textView("fileLog", tr("Log"));
    Table *m_trail;
    Table *m_changes = new Table("changes", tr("Changes"));
    Table *m_badRows = new Table("badRows", tr("Bad rows"));
    Table *m_original = new Table("original", tr("The original"));
    Table *m_clean = new Table("clean", tr("The clean table"));
    QWidget *m_preview;
    QTabWidget *m_tabs;
    QMap<ActionKind, QAction *> m_jobActions;
    QAction *m_again = nullptr;
    QAction *m_columns = nullptr;
    QAction *m_showJob = nullptr;
    LiveQuery<FileDetail> m_query;
};

} // namespace quayside::ui
