#pragma once

#include "core/operations/backend.h"
#include "core/operations/feeds/brand_columns.h"
#include "ui/widgets/newest_answer.h"
#include "ui/widgets/notice_strip.h"
#include "ui/widgets/table.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QPushButton>

namespace quayside::ui {

/// For a supplier who has renamed columns: the operator picks the new heading of each, and the script's table stays
/// as it was.
class ColumnsDialog : public QDialog
{
    Q_OBJECT

public:
    ColumnsDialog(Backend &backend, ImportId file, const QString &saveText, QWidget *parent);

private:
    void showFit(const Result<ColumnFit> &fit);
    /// Each with the heading that was picked for it among its names.
    QList<ColumnSpec> columns() const;
    void showResult();
    void save();

    Backend &m_backend;
    ColumnFit m_fit;
    QHash<QString, QComboBox *> m_choices; ///< By column.
    NewestAnswer m_newest;

    QFormLayout *m_form = new QFormLayout;
    Table *m_result = new Table("result", tr("What the script will get"));
    NoticeStrip *m_notice = new NoticeStrip("dialogNotice");
    QPushButton *m_save;
};

} // namespace quayside::ui
