#include "ui/widgets/table.h"

#include "ui/widgets/parts.h"

#include <QFocusEvent>
#include <QHeaderView>
#include <QPainter>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace quayside::ui {
namespace {

constexpr int CellPadding = space::Small;
constexpr int NarrowestSpareColumn = 14;
constexpr int WidestGrid = 200;

class CellDelegate : public QStyledItemDelegate
{
public:
    CellDelegate(TableModel &model) : QStyledItemDelegate(&model), m_model(model) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, option.fontMetrics.height() + space::Medium};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Cell cell = m_model.cellAt(index);
        const QString text = index.data().toString();
        QRect box = option.rect.adjusted(index.column() == 0 ? space::Large : CellPadding, 0, -CellPadding, 0);
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, option.palette.highlight());
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), option.palette.alternateBase());
        if (cell.isPill) {
            box.setWidth(std::min(box.width(), option.fontMetrics.horizontalAdvance(text) + 2 * CellPadding + 1));
            paintPill(*painter, box.adjusted(0, 4, 0, -5), cell);
            box.adjust(CellPadding, 0, 0, 0);
        }
        painter->setPen(cell.tone ? inkOf(*cell.tone) : option.palette.text().color());
        painter->drawText(box.adjusted(0, 0, 0, -1), index.data(Qt::TextAlignmentRole).toInt(),
                          option.fontMetrics.elidedText(text, Qt::ElideRight, box.width()));
        painter->restore();
    }

private:
    static void paintPill(QPainter &painter, const QRectF &box, const Cell &cell)
    {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(tintOf(*cell.tone));
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
        painter.setClipRect(QRectF(box.topLeft(), QSizeF(box.width() * cell.progress.value_or(0), box.height())));
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
        painter.restore();
    }

    const TableModel &m_model;
};

} // namespace

Table::Table(const char *name, const QString &description, const QList<Column> &columns)
    : m_placeholder(new QWidget(viewport())), m_placeholderText(paragraph(tr("Loading…"))),
      m_placeholderButton(new QPushButton)
{
    setObjectName(name);
    setAccessibleName(description);
    setModel(&m_model);
    setItemDelegate(new CellDelegate(m_model));
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    header()->setSectionsMovable(false);
    setColumns(columns);

    QToolButton *picture = button(&m_placeholderIcon, Qt::ToolButtonIconOnly);
    picture->setIconSize({32, 32});
    picture->setFocusPolicy(Qt::NoFocus);
    picture->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_placeholderText->setAlignment(Qt::AlignCenter);
    m_placeholderText->setForegroundRole(QPalette::PlaceholderText);
    m_placeholderButton->hide();
    connect(m_placeholderButton, &QPushButton::clicked, this, [this] { m_placeholderAction->trigger(); });
    m_placeholder->setLayout(
        padded(column({{}, row({{}, picture, {}}), m_placeholderText, row({{}, m_placeholderButton, {}}), {}})));
}

void Table::setColumns(const QList<Column> &columns)
{
    m_model.setColumns(columns);
    const int digit = fontMetrics().horizontalAdvance(u'0');
    for (int i = 0; i < columns.size(); ++i) {
        const int content = std::max(digit * columns[i].width, fontMetrics().horizontalAdvance(columns[i].title) + 2);
        setColumnWidth(i, content + CellPadding + (i == 0 ? space::Large : CellPadding));
    }
    header()->setStretchLastSection(std::ranges::all_of(columns, &Column::width));
    shareSpareWidth();
}

void Table::setRows(const QList<TableRow> &rows)
{
    const QStringList before = selectedKeys();
    {
        // Qt would otherwise select a neighbour of a row that goes, and scroll to it.
        const QScopedValueRollback updating(m_isUpdating, true);
        const QString current = currentIndex().isValid() ? m_model.rows()[currentIndex().row()].key : QString();
        if (!std::ranges::contains(rows, current, &TableRow::key))
            selectionModel()->clearCurrentIndex();
        m_model.setRows(rows);
        selectWhenThere(m_awaitedKey);
        if (m_keepsOneSelected && selectedKeys().isEmpty())
            selectKey(rows.value(0).key);
    }
    m_placeholder->setVisible(rows.isEmpty());
    viewport()->update(); // Relative times have moved on.
    if (selectedKeys() != before)
        emit selectedKeysChanged();
}

void Table::setGrid(QList<QStringList> grid, bool hasHeader)
{
    QList<Column> columns;
    for (const QStringList &cells : std::as_const(grid)) {
        for (qsizetype i = 0; i < std::min<qsizetype>(cells.size(), WidestGrid); ++i) {
            if (i == columns.size())
                columns << Column{hasHeader ? grid.first().value(i) : QString::number(i + 1)};
            columns[i].width = std::clamp(int(cells[i].size()) + 1, std::max(columns[i].width, 3), 36);
        }
    }
    QList<TableRow> rows;
    for (qsizetype i = hasHeader ? 1 : 0; i < grid.size(); ++i) {
        rows << TableRow{QString::number(i)};
        for (const QString &text : grid[i].mid(0, WidestGrid))
            rows.last().cells << Cell{text};
    }
    if (rows != m_model.rows() || !std::ranges::equal(columns, m_model.columns(), {}, &Column::title, &Column::title))
        setColumns(columns);
    setHeaderHidden(columns.isEmpty());
    setRows(rows);
}

void Table::setPlaceholder(const Placeholder &placeholder)
{
    m_placeholderIcon.setIcon(icon(placeholder.iconName, Tone::Muted));
    m_placeholderText->setText(placeholder.text);
    m_placeholderAction = placeholder.action;
    m_placeholderButton->setVisible(placeholder.action != nullptr);
    m_placeholderButton->setText(placeholder.action ? placeholder.action->text() : QString());
}

void Table::setError(const QString &message)
{
    setPlaceholder({message, "warning"});
    setRows({});
}

QStringList Table::selectedKeys() const
{
    QStringList keys;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            keys << rows()[row].key;
    }
    keys.removeDuplicates();
    return keys;
}

QString Table::selectedKey() const
{
    const QStringList keys = selectedKeys();
    return keys.size() == 1 ? keys.first() : QString();
}

bool Table::selectKey(const QString &key)
{
    const auto row = std::ranges::find(rows(), key, &TableRow::key);
    if (row != rows().end())
        selectionModel()->setCurrentIndex(m_model.index(int(row - rows().begin()), 0),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    return row != rows().end();
}

void Table::selectWhenThere(const QString &key)
{
    m_awaitedKey = key.isEmpty() || selectKey(key) ? QString() : key;
}

void Table::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    QTreeView::selectionChanged(selected, deselected);
    if (!m_isUpdating)
        emit selectedKeysChanged();
}

/// Coming by keyboard, the selection is what shows where the focus is.
void Table::focusInEvent(QFocusEvent *event)
{
    QTreeView::focusInEvent(event);
    const bool isByKeyboard = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    if (isByKeyboard && selectionBehavior() == SelectRows && selectedKeys().isEmpty() && !rows().isEmpty())
        selectKey(rows().first().key);
}

void Table::resizeEvent(QResizeEvent *event)
{
    QTreeView::resizeEvent(event);
    m_placeholder->setGeometry(viewport()->rect());
    shareSpareWidth();
}

void Table::shareSpareWidth()
{
    QList<int> spare;
    int left = viewport()->width();
    for (int i = 0; i < m_model.columnCount(); ++i) {
        if (m_model.columns()[i].width == 0)
            spare << i;
        else
            left -= columnWidth(i);
    }
    for (const int i : spare)
        setColumnWidth(
            i, std::max(left / int(spare.size()), NarrowestSpareColumn * fontMetrics().horizontalAdvance(u'0')));
}

} // namespace quayside::ui
