#pragma once

#include "core/operations/backend.h"
#include "core/operations/feeds/servers.h"
#include "ui/widgets/newest_answer.h"
#include "ui/widgets/notice_strip.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/table.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace quayside::ui {

/// Shows a sample file. The operator points at its columns to keep, name and type them, and sees the clean table.
class ColumnMapper : public QWidget
{
    Q_OBJECT

public:
    explicit ColumnMapper(Backend &backend);

    /// What applies where the operator chooses nothing.
    void setShared(const TableOptions &shared) { m_shared = shared; }
    void start(const StagedFile &sample);
    /// What the operator has chosen.
    TableOptions options() const;
    /// Whether the sample gives a table as things stand.
    bool givesTable() const { return m_result->model()->columnCount() > 0; }

private:
    QLayout *makeColumnForm();
    TableOptions optionsInEffect() const;
    void readSample();
    void pointAt(int column);
    void takeForm();
    void showResult();

    Backend &m_backend;
    TableOptions m_shared;
    StagedFile m_sample;
    QStringList m_headings;
    std::map<int, ColumnSpec> m_kept; ///< By the column of the sample.
    int m_current = -1;
    int m_keyColumn = -1;
    NewestAnswer m_newest;

    Table *m_source = new Table("source", tr("The sample file"));
    Table *m_result = new Table("result", tr("What the script will get"));
    NoticeStrip *m_problem = new NoticeStrip("mappingProblem");
    QLineEdit *m_record = new QLineEdit;
    QLineEdit *m_sheet = new QLineEdit;
    QLineEdit *m_encoding = new QLineEdit;
    QWidget *m_form;
    QCheckBox *m_keep = new QCheckBox;
    QLineEdit *m_name = new QLineEdit;
    QComboBox *m_type = new QComboBox;
    QCheckBox *m_required = new QCheckBox(tr("Required"));
    QCheckBox *m_isKey = new QCheckBox(tr("Identifies the row"));
};

} // namespace quayside::ui
