#pragma once

#include "core/tables/io/cutter.h"
#include "core/tables/row_block.h"

#include <optional>

namespace quayside::tables {

struct Heading
{
    QString name;
    QStringList aliases; ///< Other names by which settings may ask for the column.
};

/// A table in any format, as pieces that can be parsed on several threads at once.
class TableReader
{
public:
    virtual ~TableReader() = default;

    /// Starts a pass. Every pass yields the same pieces.
    virtual std::unique_ptr<Cutter> cutter() const = 0;
    /// Fills the empty `rows`, and uses up the piece. Any thread may call it.
    virtual Result<> parse(Piece &piece, RowBlock &rows) const = 0;

    /// The columns, if the format itself names them. Otherwise a header is among the rows.
    virtual std::optional<QList<Heading>> headings() const { return std::nullopt; }
    /// Whether a cell's column follows only from the cells before it, so that one too many shifts all the rest.
    virtual bool cellsCanShift() const { return false; }
    /// Where else in the file the wanted columns may be, as a sentence. Empty if there is no other place.
    virtual QString otherTables() const { return {}; }
    /// What messages call a row.
    virtual QString rowName(qint64 number) const { return Tr::tr("row %1").arg(number); }
};

/// Where a row is, in a form that holds for every pass.
struct RowPosition
{
    size_t pieceOffset = 0;
    size_t index = 0;

    RowPosition next() const { return {pieceOffset, index + 1}; }
};

/// A piece's rows, as a pass sees them.
struct Batch
{
    RowBlock rows;
    size_t pieceOffset = 0;
    size_t first = 0;      ///< The rows before this one are above the start of the pass.
    qint64 rowsBefore = 0; ///< What to add to Row::number. Known only when the batch is committed.

    /// Parses the piece, and notes which of its rows are at or below `start`.
    Result<> fill(const TableReader &reader, Piece &piece, RowPosition start);
    /// Sets `rowsBefore`, moves the running count on, and enforces the limits on cells and columns.
    Result<> place(const TableReader &reader, qint64 &rowsSoFar);
};

/// One pass over the rows from `start`: `work(batch, state)` on several batches at once, then `commit(batch, state)`
/// for each in order. A State is used again for later batches.
template <typename State>
Result<> forEachBatch(const TableReader &reader, RowPosition start, const auto &work, const auto &commit)
{
    using Held = std::pair<Batch, State>;
    qint64 rowsSoFar = 0;
    return forEachPiece<Held>(
        *reader.cutter(),
        [&](Piece &piece, Held &held) -> Result<> {
            TRY(held.first.fill(reader, piece, start));
            return work(std::as_const(held.first), held.second);
        },
        [&](Held &held) -> Result<> {
            TRY(held.first.place(reader, rowsSoFar));
            return commit(std::as_const(held.first), held.second);
        });
}

struct SampleRow
{
    QStringList cells;
    qint64 number = 0;
    RowPosition position;
};

/// The first `count` rows that are not empty; fewer if they are huge.
Result<QList<SampleRow>> sampleRows(const TableReader &reader, qsizetype count);

/// "A" for column 0, as spreadsheets have it.
QString columnLetters(size_t column);

} // namespace quayside::tables
