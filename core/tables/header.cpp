#include "core/tables/header.h"

#include <QSet>

namespace quayside::tables {
namespace {

struct RowShape
{
    qsizetype filled = 0;
    qsizetype figures = 0;   ///< Cells with digits and no letters, such as prices and dates.
    bool isRemark = false;   ///< Starts like `Supplier:` or `# Exported`.
    bool followsGap = false; ///< An empty row is above it.
};

QList<RowShape> shapesOf(const QList<SampleRow> &rows)
{
    QList<RowShape> shapes;
    qint64 previousNumber = 0;
    for (const SampleRow &row : rows) {
        RowShape shape{.followsGap = row.number > previousNumber + 1};
        for (const QString &cell : row.cells) {
            if (cell.isEmpty())
                continue;
            if (++shape.filled == 1)
                shape.isRemark = cell.endsWith(u':') || cell.startsWith(u"# ");
            shape.figures += std::ranges::none_of(cell, [](QChar c) { return c.isLetter(); })
                             && std::ranges::any_of(cell, [](QChar c) { return c.isDigit(); });
        }
        shapes.append(shape);
        previousNumber = row.number;
    }
    return shapes;
}

/// Whether the first row is a title with a date or number in it, however wide, and the header follows after a gap.
bool isDatedTitle(std::span<const RowShape> rows)
{
    return rows.size() > 2 && rows[0].figures > 0 && rows[1].followsGap && rows[1].figures == 0
           && rows[1].filled >= rows[0].filled && rows[2].figures > 0;
}

/// Whether the first row stands above the table that the others hold. Being narrower is not enough, since a header
/// may leave some columns unnamed.
bool isAboveTable(std::span<const RowShape> rows)
{
    if (isDatedTitle(rows))
        return true;
    const RowShape &row = rows.front();
    const auto isWider = [&](const RowShape &other) { return other.filled > row.filled && !other.isRemark; };
    const auto wider = std::ranges::find_if(rows, isWider);
    if (wider == rows.end())
        return row.isRemark && std::ranges::any_of(rows, [](const RowShape &other) { return !other.isRemark; });
    if (row.isRemark || (row.filled == 1 && isAboveTable({wider, rows.end()})))
        return true;

    const std::span<const RowShape> below(wider + 1, rows.end());
    if (!below.empty() && std::ranges::none_of(below, isWider) && (!wider->followsGap || row.filled > 1))
        return false; // One odd row, not a table.
    if (row.filled == 1)
        return wider->figures < wider->filled && (wider->figures == 0 || wider->followsGap || wider->filled > 2);
    if (wider->figures > 0)
        return false;
    const bool headsFigures = !below.empty() && below.front().figures > 0;
    return wider->followsGap || headsFigures || row.figures > 0 || 2 * row.filled < wider->filled;
}

qsizetype countNamed(const QStringList &cells, const QList<QStringList> &namesOfColumns)
{
    QSet<QString> headings;
    for (const QString &cell : cells)
        headings.insert(comparableHeading(cell));
    return std::ranges::count_if(namesOfColumns, [&](const QStringList &names) {
        return std::ranges::any_of(names, [&](const QString &name) { return headings.contains(name); });
    });
}

} // namespace

QString comparableHeading(const QString &heading)
{
    QString comparable = heading.normalized(QString::NormalizationForm_KC).toCaseFolded();
    comparable.removeIf([](QChar c) { return c.isSpace() || c == u'_' || c == u'-'; });
    return comparable;
}

QStringList comparableNames(const ColumnSpec &column)
{
    QStringList names;
    for (const QString &name : column.from + QStringList{column.name})
        names.append(comparableHeading(name));
    return names;
}

qsizetype findHeader(const QList<SampleRow> &rows, const QList<ColumnSpec> &columns)
{
    QList<QStringList> namesOfColumns;
    for (const ColumnSpec &column : columns)
        namesOfColumns.append(comparableNames(column));
    qsizetype header = 0;
    qsizetype mostNamed = 0;
    for (qsizetype index = 0; index < rows.size() && mostNamed < columns.size(); ++index) {
        if (const qsizetype named = countNamed(rows[index].cells, namesOfColumns); named > mostNamed) {
            header = index;
            mostNamed = named;
        }
    }
    if (mostNamed > 0)
        return header;

    const QList<RowShape> shapes = shapesOf(rows);
    while (isAboveTable(std::span(shapes.constData(), shapes.size()).subspan(header)))
        ++header;
    return header;
}

} // namespace quayside::tables
