#include "ui/feeds/columns_dialog.h"

#include "ui/widgets/parts.h"

namespace quayside::ui {

ColumnsDialog::ColumnsDialog(Backend &backend, ImportId file, const QString &saveText, QWidget *parent)
    : QDialog(parent), m_backend(backend), m_save(new QPushButton(saveText))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Match columns"));
    QLabel *hint =
        paragraph(tr("Pick the file's heading for each column that is missing. Earlier headings keep working."));
    hint->setForegroundRole(QPalette::PlaceholderText);
    m_form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    m_form->setHorizontalSpacing(space::Large);
    m_result->setPlaceholder({tr("Fetching the file…"), "file"});

    auto *cancel = new QPushButton(tr("Cancel"));
    m_save->setObjectName("save");
    m_save->setDefault(true);
    m_save->setEnabled(false);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_save, &QPushButton::clicked, this, &ColumnsDialog::save);
    setLayout(column({padded(column({heading(tr("Has the brand renamed a column?"), 1.25), hint}, space::Tight),
                             space::Large, space::Medium),
                      hairline(),
                      {scrolling(padded(column({m_form, {}}), space::Large, space::Medium)), 1},
                      hairline(),
                      padded(row({heading(m_result->accessibleName(), 1)})),
                      {m_result, 2},
                      m_notice,
                      hairline(),
                      padded(row({cancel, {}, m_save}), space::Large, space::Medium)},
                     0));
    resize(760, 560);
    const auto fit = [file, &cancel = backend.shutdown()](Workspace &workspace) {
        return fitColumns(workspace, file, cancel);
    };
    backend.ask(this, fit, std::bind_front(&ColumnsDialog::showFit, this));
}

void ColumnsDialog::showFit(const Result<ColumnFit> &fit)
{
    if (!fit)
        return m_result->setError(fit.error().message);
    m_fit = *fit;
    QStringList unused = fit->headings;
    for (const ColumnSpec &spec : fit->options.columns) {
        unused.removeIf([names = spec.from + QStringList{spec.name}](const QString &heading) {
            return names.contains(heading, Qt::CaseInsensitive);
        });
    }
    for (const QString &name : fit->missing) {
        QComboBox *choice = m_choices[name] = new QComboBox;
        choice->setObjectName(u"headingFor-"_s + name);
        choice->setAccessibleName(name);
        choice->addItem(tr("Not in this file"));
        choice->addItems(unused);
        connect(choice, &QComboBox::currentIndexChanged, this, &ColumnsDialog::showResult);
        m_form->addRow(label(tr("“%1” is now").arg(name)), choice);
    }
    if (fit->missing.isEmpty())
        m_form->addRow(label(tr("Every column is in this file.")));
    showResult();
}

QList<ColumnSpec> ColumnsDialog::columns() const
{
    QList<ColumnSpec> specs = m_fit.options.columns;
    for (ColumnSpec &spec : specs) {
        if (const QComboBox *choice = m_choices.value(spec.name); choice && choice->currentIndex() > 0) {
            // The first that a file has is taken, and the new heading must not outrank the old.
            spec.from << spec.name << choice->currentText();
            spec.from.removeDuplicates();
        }
    }
    return specs;
}

void ColumnsDialog::showResult()
{
    m_save->setEnabled(false);
    TableOptions options = m_fit.options;
    options.columns = columns();
    const auto read = [file = m_fit.file, options](Workspace &) { return previewSample(file, options); };
    m_newest.ask(m_backend, this, read, [this](const Result<TablePreview> &preview) {
        const QList<QStringList> table = preview.value_or(TablePreview()).clean;
        m_notice->setNotice({Tone::Warning, preview ? preview->problem : preview.error().message});
        m_result->setPlaceholder({tr("No rows can be read.")});
        m_result->setGrid(table);
        m_save->setEnabled(!table.isEmpty() && std::ranges::any_of(m_choices, &QComboBox::currentIndex));
    });
}

void ColumnsDialog::save()
{
    m_save->setEnabled(false);
    const auto write = [brand = m_fit.brand, specs = columns()](Workspace &workspace) {
        return setBrandColumns(workspace, brand, specs);
    };
    m_backend.ask(this, write, [this](const Result<> &written) {
        m_save->setEnabled(true);
        written ? accept() : m_notice->setNotice({Tone::Danger, written.error().message});
    });
}

} // namespace quayside::ui
