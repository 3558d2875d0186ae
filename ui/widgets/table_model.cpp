#include "ui/widgets/table_model.h"

#include "ui/widgets/wording.h"

namespace quayside::ui {

Cell Cell::count(std::optional<qint64> number, std::optional<Tone> tone)
{
    return {number ? countText(*number) : u"–"_s, number.value_or(0) == 0 ? Tone::Muted : tone};
}

void TableModel::setColumns(QList<Column> columns)
{
    beginResetModel();
    m_columns = std::move(columns);
    m_rows.clear();
    endResetModel();
}

void TableModel::setRows(const QList<TableRow> &rows)
{
    removeRowsNotIn(rows);
    for (int at = 0; at < rows.size();) {
        int end = at;
        while (end < rows.size() && (at == m_rows.size() || rows[end].key != m_rows[at].key))
            ++end;
        if (end > at) {
            beginInsertRows({}, at, end - 1);
            m_rows = m_rows.first(at) + rows.sliced(at, end - at) + m_rows.sliced(at);
            endInsertRows();
        }
        at = end + 1;
    }
    if (std::exchange(m_rows, rows) != rows)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

/// Also removes those that have lost their place in the order, so that the rest is a subsequence of `rows`.
void TableModel::removeRowsNotIn(const QList<TableRow> &rows)
{
    QHash<QString, qsizetype> places;
    for (qsizetype place = 0; place < rows.size(); ++place)
        places.insert(rows[place].key, place);
    qsizetype next = rows.size();
    for (int last = rowCount() - 1; last >= 0; --last) {
        int first = last + 1;
        while (first > 0 && places.value(m_rows[first - 1].key, next) >= next)
            --first;
        if (first <= last) {
            beginRemoveRows({}, first, last);
            m_rows.remove(first, last - first + 1);
            endRemoveRows();
        }
        last = first - 1;
        if (last >= 0)
            next = places[m_rows[last].key];
    }
}

QVariant TableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Cell cell = cellAt(index);
    switch (role) {
    case Qt::DisplayRole:
        return cell.time ? relativeTimeText(*cell.time) : cell.text.left(400).simplified();
    case Qt::ToolTipRole:
        return cell.time ? exactTimeText(*cell.time) : cell.text.size() > 12 ? asToolTip(cell.text) : QVariant();
    case Qt::ForegroundRole:
        return cell.tone ? inkOf(*cell.tone) : QVariant();
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column()).toInt();
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return m_columns.value(section).title;
    return role == Qt::TextAlignmentRole ? alignmentOf(section).toInt() : QVariant();
}

Qt::Alignment TableModel::alignmentOf(int column) const
{
    return Qt::AlignVCenter | (m_columns.value(column).isNumeric ? Qt::AlignRight : Qt::AlignLeft);
}

} // namespace quayside::ui
