#pragma once

#include "ui/feeds/file_pane.h"

namespace quayside::ui {

/// One brand's latest files, beside the one that is selected.
class FilesPane : public QWidget
{
    Q_OBJECT

public:
    explicit FilesPane(Page &page);

    /// Null for none.
    void setBrand(const BrandView *brand);
    /// When the files next arrive.
    void selectFileOfJob(JobId job) { m_jobToSelect = job; }

private:
    void showFiles(const Result<QList<FileView>> &files);

    QString m_brand;
    JobId m_jobToSelect = 0;
    QLabel *m_title = heading();
    QLabel *m_address = mutedLabel();
    Table *m_table;
    FilePane *m_file;
    LiveQuery<QList<FileView>> m_query;
};

} // namespace quayside::ui
