#include "core/tables/layout.h"

#include "core/tables/header.h"

#include <QHash>

#include <map>

namespace quayside::tables {
namespace {

constexpr qsizetype rowsSearchedForHeader = 200;

QString listHeadings(const QList<Heading> &headings)
{
    constexpr qsizetype most = 30;
    QStringList names;
    for (const Heading &heading : headings) {
        if (!heading.name.isEmpty())
            names.append(excerpt(heading.name.toStdString()));
    }
    return names.mid(0, most).join(u", ") + (names.size() > most ? u", …"_s : QString());
}

/// Finds the column of a file that a setting asks for.
class HeadingIndex
{
public:
    explicit HeadingIndex(const QList<Heading> &headings) : m_headings(headings)
    {
        for (qsizetype column = 0; column < headings.size(); ++column) {
            m_byName[comparableHeading(headings[column].name)].append(column);
            for (const QString &alias : headings[column].aliases) {
                if (QList<qsizetype> &columns = m_byAlias[comparableHeading(alias)]; !columns.contains(column))
                    columns.append(column);
            }
        }
    }

    Result<size_t> find(const ColumnSpec &spec) const
    {
        for (const auto *index : {&m_byName, &m_byAlias}) {
            for (const QString &name : spec.from + QStringList{spec.name}) {
                const QList<qsizetype> matches = index->value(comparableHeading(name));
                if (!matches.isEmpty())
                    return chooseAmong(matches, name, spec);
            }
        }
        return npos;
    }

private:
    Result<size_t> chooseAmong(const QList<qsizetype> &matches, const QString &name, const ColumnSpec &spec) const
    {
        const auto isExact = [&](qsizetype column) { return m_headings[column].name == name; };
        if (matches.size() == 1)
            return matches.front();
        if (std::ranges::count_if(matches, isExact) == 1)
            return *std::ranges::find_if(matches, isExact);
        return fail(Tr::tr("The column \"%1\" could be either \"%2\" (column %3) or \"%4\" (column %5). Rename one of "
                           "them, or name the right one in \"from\".")
                        .arg(spec.name, m_headings[matches[0]].name, columnLetters(matches[0]),
                             m_headings[matches[1]].name, columnLetters(matches[1])));
    }

    const QList<Heading> &m_headings;
    QHash<QString, QList<qsizetype>> m_byName;
    QHash<QString, QList<qsizetype>> m_byAlias;
};

Result<> chooseColumns(Layout &layout, const QList<Heading> &headings, const TableOptions &options)
{
    const HeadingIndex index(headings);
    QStringList missing;
    QStringList missingRequired;
    for (const ColumnSpec &spec : options.columns) {
        const Convention &own = spec.convention;
        const OutputColumn column{
            .name = spec.name,
            .source = TRY(index.find(spec)),
            .type = spec.type,
            .required = spec.required || comparableHeading(spec.name) == comparableHeading(options.key),
            .convention = {own.decimalMark ? own.decimalMark : options.convention.decimalMark,
                           own.dateOrder ? own.dateOrder : options.convention.dateOrder},
        };
        layout.columns.push_back(column);
        if (column.source == npos)
            (column.required ? missingRequired : missing).append(u'"' + spec.name + u'"');
    }
    if (missingRequired.isEmpty() && (headings.isEmpty() || missing.size() < options.columns.size()))
        return {};
    if (headings.isEmpty())
        return fail(
            Tr::tr("The table is empty, without even a header. It must have: %1.").arg(missingRequired.join(u", ")));
    const QString problem = missingRequired.isEmpty()
                                ? Tr::tr("None of the columns is there: %1.").arg(missing.join(u", "))
                                : Tr::tr("A required column is missing: %1.").arg(missingRequired.join(u", "));
    return fail(problem + u' '
                + Tr::tr("The file's headings are: %1. If one of them is meant, add it to the column's \"from\".")
                      .arg(listHeadings(headings)));
}

void passAllColumns(Layout &layout, const QList<Heading> &headings)
{
    for (size_t source = layout.begin; source < std::min<size_t>(layout.end, headings.size()); ++source) {
        const QString &name = headings[qsizetype(source)].name;
        layout.columns.push_back({name.isEmpty() ? u"column_%1"_s.arg(layout.columns.size() + 1) : name, source});
    }
}

Result<> matchColumns(Layout &layout, const QList<Heading> &headings, const TableOptions &options)
{
    if (options.columns.isEmpty())
        passAllColumns(layout, headings);
    else
        TRY(chooseColumns(layout, headings, options));
    if (options.key.isEmpty() || layout.columns.empty())
        return {};

    const std::optional<size_t> key = findKeyColumn(layout.names(), options.key);
    if (!key) {
        return fail(Tr::tr("The column \"%1\", which \"key\" names, is missing. The file's headings are: %2.")
                        .arg(options.key, listHeadings(headings)));
    }
    layout.key = *key;
    layout.columns[*key].required = true;
    return {};
}

Result<qsizetype> headerIndex(const QList<SampleRow> &sample, const TableOptions &options)
{
    if (!options.headerRow)
        return findHeader(sample, options.columns);
    const auto row = std::ranges::find(sample, *options.headerRow, &SampleRow::number);
    if (row == sample.end())
        return fail(Tr::tr("row %1: \"header_row\" names this row, but it is empty.").arg(*options.headerRow));
    return row - sample.begin();
}

/// A delimiter inside a cell pushes the last cell out of the table, where it is noticed, unless that cell is empty. So
/// where the last column has gaps, the number of cells must tell. `table` starts with the header.
size_t mostCellsInRow(const QList<SampleRow> &table, qsizetype lastColumn)
{
    std::map<qsizetype, int> rowsOfWidth;
    bool hasGaps = false;
    for (const SampleRow &row : table.mid(1)) {
        ++rowsOfWidth[row.cells.size()];
        hasGaps = hasGaps || (row.cells.size() > lastColumn && row.cells[lastColumn].isEmpty());
    }
    if (!hasGaps)
        return npos;
    const auto usual = std::ranges::max_element(rowsOfWidth, {}, [](const auto &entry) { return entry.second; });
    return std::max(usual->first, table.front().cells.size());
}

/// Sets the layout's first row and margins, and returns a heading for each cell up to the right margin.
Result<QList<Heading>> locateTable(Layout &layout, const TableReader &reader, const TableOptions &options)
{
    const QList<SampleRow> sample = TRY(sampleRows(reader, rowsSearchedForHeader + options.headerRow.value_or(0)));
    if (sample.isEmpty())
        return {};
    const QList<SampleRow> table = sample.mid(TRY(headerIndex(sample, options)));
    const SampleRow &header = table.front();
    layout.firstRow = header.position.next();
    layout.headerCells = header.cells.size();

    qsizetype begin = header.cells.size();
    qsizetype end = 0;
    for (const SampleRow &row : table) {
        // Where cells can shift, one beyond the header's last is a fault, not an unnamed column.
        const qsizetype width =
            reader.cellsCanShift() ? std::min(row.cells.size(), header.cells.size()) : row.cells.size();
        for (qsizetype column = 0; column < width; ++column) {
            if (!row.cells[column].isEmpty()) {
                begin = std::min(begin, column);
                end = std::max(end, column + 1);
            }
        }
    }
    if (reader.cellsCanShift())
        layout.mostCells = mostCellsInRow(table, end - 1);
    if (options.columns.isEmpty()) {
        layout.begin = begin;
        layout.end = end;
    } else if (reader.cellsCanShift()) {
        layout.end = end;
    }

    QList<Heading> headings;
    for (qsizetype column = 0; column < end; ++column)
        headings.append({header.cells.value(column)});
    return headings;
}

} // namespace

QStringList Layout::names() const
{
    QStringList names;
    for (const OutputColumn &column : columns)
        names.append(column.name);
    return names;
}

Result<Layout> findLayout(const TableReader &reader, const TableOptions &options)
{
    Layout layout;
    const std::optional<QList<Heading>> named = reader.headings();
    const QList<Heading> headings = named ? *named : TRY(locateTable(layout, reader, options));
    if (named && named->isEmpty()) { // A feed without records has no place to name its columns in.
        for (const ColumnSpec &spec : options.columns)
            layout.columns.push_back({spec.name});
        return layout;
    }
    if (const Result<> matched = matchColumns(layout, headings, options); !matched)
        return fail((matched.error().message + u' ' + reader.otherTables()).trimmed());
    return layout;
}

std::optional<size_t> findKeyColumn(const QStringList &names, const QString &key)
{
    auto name = std::ranges::find(names, key);
    if (name == names.end())
        name = std::ranges::find(names, comparableHeading(key), comparableHeading);
    return name == names.end() ? std::nullopt : std::optional<size_t>(name - names.begin());
}

} // namespace quayside::tables
