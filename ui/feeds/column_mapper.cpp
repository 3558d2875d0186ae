#include "ui/feeds/column_mapper.h"

#include "core/operations/feeds/feed_views.h"

#include <QHeaderView>

namespace quayside::ui {
namespace {

struct TypeChoice
{
    QString title;
    ColumnType type = ColumnType::Text;
    Convention convention;
};

QList<TypeChoice> typeChoices()
{
    using enum ColumnType;
    return {{Tr::tr("Text"), Text},
            {Tr::tr("Code"), Code},
            {Tr::tr("Whole number"), Integer},
            {Tr::tr("Whole number as in 1,200"), Integer, {DecimalMark::Point}},
            {Tr::tr("Whole number as in 1.200"), Integer, {DecimalMark::Comma}},
            {Tr::tr("Decimal"), Decimal},
            {Tr::tr("Decimal with a point"), Decimal, {DecimalMark::Point}},
            {Tr::tr("Decimal with a comma"), Decimal, {DecimalMark::Comma}},
            {Tr::tr("Date"), Date},
            {Tr::tr("Date, day first"), Date, {{}, DateOrder::DayFirst}},
            {Tr::tr("Date, month first"), Date, {{}, DateOrder::MonthFirst}},
            {Tr::tr("Date, year first"), Date, {{}, DateOrder::YearFirst}},
            {Tr::tr("Yes or no"), Boolean}};
}

} // namespace

ColumnMapper::ColumnMapper(Backend &backend) : m_backend(backend)
{
    m_form = boxed(makeColumnForm());
    m_source->header()->setSectionsClickable(true);
    m_source->setSelectionBehavior(QAbstractItemView::SelectColumns);
    connect(m_source->header(), &QHeaderView::sectionClicked, this, [this](int column) {
        m_source->setCurrentIndex(m_source->model()->index(0, column));
        pointAt(column);
    });
    connect(m_source, &Table::selectedKeysChanged, this, [this] { pointAt(m_source->currentIndex().column()); });

    m_encoding->setPlaceholderText(tr("Encoding, if not UTF-8"));
    m_sheet->setPlaceholderText(tr("Sheet, if not the first"));
    m_record->setPlaceholderText(tr("XML record, if not found"));
    for (QLineEdit *field : {m_encoding, m_sheet, m_record}) {
        field->setAccessibleName(field->placeholderText());
        field->setMinimumWidth(fontMetrics().horizontalAdvance(field->placeholderText()) + 2 * space::Large);
        connect(field, &QLineEdit::textEdited, this, &ColumnMapper::readSample);
    }
    setLayout(column({padded(row({heading(m_source->accessibleName(), 1), {}, m_encoding, m_sheet, m_record})),
                      {m_source, 1},
                      hairline(),
                      m_form,
                      hairline(),
                      padded(row({heading(m_result->accessibleName(), 1)})),
                      m_problem,
                      {m_result, 1}},
                     0));
}

QLayout *ColumnMapper::makeColumnForm()
{
    for (const TypeChoice &choice : typeChoices())
        m_type->addItem(choice.title);
    m_type->setObjectName("columnType");
    m_type->setAccessibleName(tr("Type"));
    m_name->setObjectName("columnName");
    m_name->setAccessibleName(tr("Name"));
    m_isKey->setObjectName("isKey");
    connect(m_name, &QLineEdit::textEdited, this, &ColumnMapper::takeForm);
    connect(m_type, &QComboBox::activated, this, &ColumnMapper::takeForm);
    for (QCheckBox *box : {m_keep, m_required, m_isKey})
        connect(box, &QCheckBox::clicked, this, &ColumnMapper::takeForm);
    return padded(row({m_keep, {m_name, 1}, m_type, m_required, m_isKey}, space::Medium));
}

void ColumnMapper::start(const StagedFile &sample)
{
    m_sample = sample;
    readSample();
}

TableOptions ColumnMapper::options() const
{
    TableOptions options{.record = m_record->text().trimmed(),
                         .sheet = m_sheet->text().trimmed(),
                         .encoding = m_encoding->text().trimmed()};
    for (const auto &[column, spec] : m_kept) {
        options.columns << spec;
        if (column == m_keyColumn)
            options.key = spec.name;
    }
    return options;
}

TableOptions ColumnMapper::optionsInEffect() const
{
    const TableOptions own = options();
    TableOptions all = m_shared;
    for (const auto text : {&TableOptions::record, &TableOptions::sheet, &TableOptions::encoding, &TableOptions::key}) {
        if (!(own.*text).isEmpty())
            all.*text = own.*text;
    }
    if (!own.columns.isEmpty())
        all.columns = own.columns;
    return all;
}

void ColumnMapper::readSample()
{
    m_kept.clear();
    m_keyColumn = -1;
    TableOptions options = optionsInEffect();
    options.columns.clear();
    options.key.clear();
    const auto read = [sample = m_sample, options](Workspace &) { return previewSample(sample, options); };
    m_newest.ask(m_backend, this, read, [this](const Result<TablePreview> &preview) {
        const TablePreview shown =
            preview.value_or(TablePreview{.problem = preview ? QString() : preview.error().message});
        m_headings = shown.clean.value(0);
        m_source->setPlaceholder({shown.problem, "warning"});
        m_source->setGrid(shown.clean);
        pointAt(-1);
        showResult();
    });
}

void ColumnMapper::pointAt(int column)
{
    m_current = column < m_headings.size() ? column : -1;
    m_form->setEnabled(m_current >= 0);
    const QString title = m_headings.value(m_current);
    const ColumnSpec spec = m_kept.contains(m_current) ? m_kept[m_current] : ColumnSpec{title};
    m_keep->setText(m_current < 0 ? tr("Click a column to keep it as")
                                  : tr("Keep “%1” as").arg(title.left(40)).replace(u'&', u"&&"_s));
    m_keep->setChecked(m_current >= 0);
    m_name->setText(spec.name);
    const QList<TypeChoice> choices = typeChoices();
    const auto isChosen = [&](const TypeChoice &choice) {
        return choice.type == spec.type && choice.convention.decimalMark == spec.convention.decimalMark
               && choice.convention.dateOrder == spec.convention.dateOrder;
    };
    m_type->setCurrentIndex(int(std::ranges::find_if(choices, isChosen) - choices.begin()));
    m_required->setChecked(spec.required);
    m_isKey->setChecked(m_current >= 0 && m_current == m_keyColumn);
    if (m_current >= 0 && !m_kept.contains(m_current))
        takeForm();
}

void ColumnMapper::takeForm()
{
    const QString title = m_headings[m_current];
    const QString name = m_name->text().trimmed().isEmpty() ? title : m_name->text().trimmed();
    const TypeChoice choice = typeChoices().at(m_type->currentIndex());
    if (m_keep->isChecked())
        m_kept[m_current] = {name, name == title ? QStringList() : QStringList(title), choice.type,
                             m_required->isChecked(), choice.convention};
    else
        m_kept.erase(m_current);
    if (m_isKey->isChecked() || m_keyColumn == m_current)
        m_keyColumn = m_isKey->isChecked() ? m_current : -1;
    showResult();
}

void ColumnMapper::showResult()
{
    const auto read = [sample = m_sample, options = optionsInEffect()](Workspace &) {
        return previewSample(sample, options);
    };
    m_newest.ask(m_backend, this, read, [this](const Result<TablePreview> &preview) {
        m_problem->setNotice({Tone::Warning, preview ? preview->problem : preview.error().message});
        m_result->setPlaceholder({tr("No rows can be read.")});
        m_result->setGrid(preview.value_or(TablePreview()).clean);
    });
}

} // namespace quayside::ui
