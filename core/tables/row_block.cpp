#include "core/tables/row_block.h"

namespace quayside::tables {

QStringList Row::toStrings() const
{
    QStringList strings;
    for (size_t column = 0; column < size(); ++column)
        strings.append(toQString((*this)[column]));
    return strings;
}

void RowBlock::clear()
{
    text.clear();
    rowsCounted = 0;
    endsInRow = false;
    m_cells.clear();
    m_rows.clear();
    m_openRowStart = 0;
}

std::span<Cell> RowBlock::openRow(size_t count)
{
    if (m_cells.size() < m_openRowStart + count)
        m_cells.resize(m_openRowStart + count);
    return std::span(m_cells).subspan(m_openRowStart);
}

bool RowBlock::endRow(qint64 number)
{
    const std::span<const Cell> cells = openRow(0);
    if (std::ranges::all_of(cells, [](const Cell &cell) { return cell.size == 0 && cell.kind == CellKind::Text; })) {
        m_cells.resize(m_openRowStart);
        return false;
    }
    m_rows.push_back({quint32(m_openRowStart), quint32(cells.size()), number});
    m_openRowStart = m_cells.size();
    return true;
}

Failure RowBlock::expansionFailure()
{
    return fail(Tr::tr("A short stretch of the file grows to more than the limit of %1 MiB once its repeated text "
                       "and left-out cells are filled in.")
                    .arg(limits::expandedPieceBytes / limits::mebibyte));
}

} // namespace quayside::tables
