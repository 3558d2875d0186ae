#pragma once

#include "core/base/result.h"
#include "core/tables/io/bytes.h"
#include "core/tables/io/utf8.h"
#include "core/tables/table_limits.h"

#include <span>
#include <vector>

namespace quayside::tables {

enum class CellKind : quint8 {
    Text,
    Number,       ///< Stored as a number, and so spelled as in clean CSV whatever its column's convention.
    Uncalculated, ///< A formula that was saved without its value.
};

struct Cell
{
    quint32 offset = 0;
    quint32 size = 0;
    CellKind kind = CellKind::Text;
};

/// A view of one row. Its cells are trimmed, and are empty beyond the last. Bytes::slack may be read past each.
struct Row
{
    const char *text = nullptr;
    std::span<const Cell> cells;
    qint64 number = 0; ///< See RowBlock::rowsCounted.

    size_t size() const { return cells.size(); }
    std::string_view operator[](size_t column) const
    {
        return column < size() ? std::string_view(text + cells[column].offset, cells[column].size)
                               : std::string_view(text, text);
    }
    CellKind kind(size_t column) const { return column < size() ? cells[column].kind : CellKind::Text; }
    QStringList toStrings() const;
};

/// The rows of one piece, without the empty ones.
class RowBlock
{
public:
    /// The cells point into it.
    Bytes text;
    /// A row's number in the file is Row::number plus this count of all earlier blocks. A reader that knows the
    /// numbers outright leaves it at 0.
    qint64 rowsCounted = 0;
    /// The text stops without ending its last row.
    bool endsInRow = false;

    size_t size() const { return m_rows.size(); }
    Row operator[](size_t index) const
    {
        const Extent &row = m_rows[index];
        return {text.data(), {m_cells.data() + row.firstCell, row.cellCount}, row.number};
    }

    void clear();

    /// The cell for `text` from `begin` to `end`, trimmed.
    Cell cellAt(size_t begin, size_t end, CellKind kind = CellKind::Text) const
    {
        const std::string_view value = trimmed({text.data() + begin, end - begin});
        return {quint32(value.data() - text.data()), quint32(value.size()), kind};
    }
    void addCell(size_t begin, size_t end)
    {
        const Cell cell = cellAt(begin, end);
        Cell &added = m_cells.emplace_back();
        added.offset = cell.offset;
        added.size = cell.size;
    }
    /// The cells of the row being built, made at least `count` wide.
    std::span<Cell> openRow(size_t count);
    /// False if the row was empty, and so is left out.
    bool endRow(qint64 number);

    /// Fails if the rows, with `moreBytes`, would take more memory than a piece may.
    Result<> checkExpansion(size_t moreBytes = 0) const
    {
        if (text.size() + m_cells.size() * sizeof(Cell) + moreBytes > limits::expandedPieceBytes) [[unlikely]]
            return expansionFailure();
        return {};
    }

private:
    static Failure expansionFailure();

    struct Extent
    {
        quint32 firstCell = 0;
        quint32 cellCount = 0;
        qint64 number = 0;
    };

    std::vector<Cell> m_cells;
    std::vector<Extent> m_rows;
    size_t m_openRowStart = 0;
};

} // namespace quayside::tables
