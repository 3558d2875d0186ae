#include "core/tables/clean_batch.h"

#include "core/tables/conventions.h"
#include "core/tables/values/date.h"

namespace quayside::tables {

Result<> CleanBatch::fill(const Batch &batch, const Layout &layout)
{
    TRY(batch.rows.checkExpansion(batch.rows.size() * layout.columns.size()));
    m_csv.truncate(0);
    m_rows = 0;
    m_badRows.clear();
    m_currencies = {};
    const bool hasFigures = std::ranges::any_of(layout.columns, isNumeric, &OutputColumn::type);
    for (size_t index = batch.first; index < batch.rows.size(); ++index) {
        const Row row = batch.rows[index];
        const size_t start = m_csv.size();
        checkMargins(row, layout);
        if (hasFigures)
            checkForTotals(row, layout);
        addRow(row, layout);
        const bool isEmpty = m_csv.size() - start == layout.columns.size(); // Only the commas.
        if (m_faults.empty() && !isEmpty) {
            m_csv.endRow();
            ++m_rows;
            continue;
        }
        m_csv.truncate(start);
        if (!m_faults.empty()) {
            std::optional<QByteArray> key = keyOfBadRow(row, layout);
            m_badRows.push_back({index, std::exchange(m_faults, {}), std::move(key)});
        }
    }
    return {};
}

void CleanBatch::addRow(const Row &row, const Layout &layout)
{
    for (const OutputColumn &column : layout.columns) {
        const std::string_view text = row[column.source];
        if (column.type == ColumnType::Text && !text.empty()) {
            m_csv.addCell(text);
            continue;
        }
        const size_t index = &column - layout.columns.data();
        if (const ValueFault fault = readCell(row, column); fault != ValueFault::None)
            m_faults.push_back({column.source, index, fault});
        else if (isNumeric(column.type))
            m_currencies.note(index, text, row.number);
        m_csv.addCell(m_value.view());
    }
}

void CleanBatch::checkMargins(const Row &row, const Layout &layout)
{
    const auto check = [&](size_t begin, size_t end) {
        for (size_t source = begin; source < end && m_faults.empty(); ++source) {
            if (!row[source].empty())
                m_faults.push_back({source, npos, ValueFault::NoColumn});
        }
    };
    check(0, layout.begin);
    check(layout.end, row.size());
    if (row.size() > layout.mostCells && m_faults.empty())
        m_faults.push_back({layout.mostCells, npos, ValueFault::SurplusCell});
}

/// Such a row has a label and no other text, so a product of the brand Total is not taken for one.
void CleanBatch::checkForTotals(const Row &row, const Layout &layout)
{
    const OutputColumn *labelled = nullptr;
    for (const OutputColumn &column : layout.columns) {
        if ((column.type != ColumnType::Text && column.type != ColumnType::Code) || row[column.source].empty())
            continue;
        if (labelled)
            return;
        labelled = &column;
    }
    if (labelled && isTotalLabel(row[labelled->source]))
        m_faults.push_back({labelled->source, size_t(labelled - layout.columns.data()), ValueFault::Total});
}

ValueFault CleanBatch::readCell(const Row &row, const OutputColumn &column)
{
    m_value.clear();
    const std::string_view text = row[column.source];
    const CellKind kind = row.kind(column.source);
    if (kind == CellKind::Uncalculated)
        return ValueFault::Uncalculated;
    if (text.empty())
        return column.required ? ValueFault::Missing : ValueFault::None;
    if (kind == CellKind::Number)
        return readStoredNumber(text, column.type, m_value);
    if (column.type == ColumnType::Date && column.isConventionInferred
        && spellingOfDate(text) == DateSpelling::YearAtEitherEnd)
        return ValueFault::NotDate;

    const ValueFault fault = readValue(text, column.type, column.convention, m_value);
    if (fault == ValueFault::None && m_value.size() == 0 && column.required)
        return ValueFault::Missing;
    if (fault == ValueFault::NotNumber || (fault == ValueFault::NotDate && column.convention.dateOrder)) {
        for (const Convention &rival : rivalConventions(column.type)) {
            if (readValue(text, column.type, rival, m_value) == ValueFault::None)
                return ValueFault::OtherConvention;
        }
    }
    return fault;
}

/// For a row without a key: whether it may be a record that lost it, and not a total or a lone remark.
bool CleanBatch::mayBeRecord(const Row &row, const Layout &layout) const
{
    if (std::ranges::contains(m_faults, ValueFault::Total, &BadValue::fault))
        return false;
    const auto filled = std::ranges::count_if(row.cells, [](const Cell &cell) { return cell.size > 0; });
    return filled > 1 || layout.columns.size() <= 2;
}

std::optional<QByteArray> CleanBatch::keyOfBadRow(const Row &row, const Layout &layout)
{
    if (layout.key == npos)
        return std::nullopt;
    const OutputColumn &column = layout.columns[layout.key];
    const bool mayHaveShifted = m_faults.front().column == npos && column.source > layout.begin;
    const ValueFault fault = readCell(row, column);
    if (fault == ValueFault::Missing && !mayHaveShifted && !mayBeRecord(row, layout))
        return std::nullopt;
    if (fault != ValueFault::None || mayHaveShifted)
        return QByteArray();
    return QByteArray(m_value.data(), qsizetype(m_value.size()));
}

} // namespace quayside::tables
