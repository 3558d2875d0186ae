#pragma once

#include "core/base/clock.h"
#include "ui/widgets/look.h"

#include <QAbstractTableModel>

namespace quayside::ui {

struct Cell
{
    QString text;
    std::optional<Tone> tone;
    bool isPill = false;
    std::optional<double> progress; ///< Fills a pill.
    std::optional<Instant> time;    ///< Shown in place of the text, relative to now.

    static Cell muted(QString text) { return {std::move(text), Tone::Muted}; }
    static Cell pill(QString text, Tone tone, std::optional<double> progress = {})
    {
        return {std::move(text), tone, true, progress};
    }
    static Cell when(std::optional<Instant> time) { return {.text = u"–"_s, .tone = Tone::Muted, .time = time}; }
    /// Muted if it is zero or unknown.
    static Cell count(std::optional<qint64> number, std::optional<Tone> tone = {});

    bool operator==(const Cell &) const = default;
};

struct Column
{
    QString title;
    int width = 0; ///< In digits. With none, it takes what room is left.
    bool isNumeric = false;
};

struct TableRow
{
    QString key; ///< Tells it from the other rows, and stays the same while its cells change.
    QList<Cell> cells;

    bool operator==(const TableRow &) const = default;
};

/// Rows of cells. It takes new rows as a change to the old, so that views keep their selection.
class TableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setColumns(QList<Column> columns);
    void setRows(const QList<TableRow> &rows);
    const QList<Column> &columns() const { return m_columns; }
    const QList<TableRow> &rows() const { return m_rows; }
    Cell cellAt(const QModelIndex &index) const { return m_rows.at(index.row()).cells.value(index.column()); }

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_columns.size());
    }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void removeRowsNotIn(const QList<TableRow> &rows);
    Qt::Alignment alignmentOf(int column) const;

    QList<Column> m_columns;
    QList<TableRow> m_rows;
};

} // namespace quayside::ui
