#include "core/tables/table_reader.h"

#include "core/tables/table_limits.h"

namespace quayside::tables {

Result<> Batch::fill(const TableReader &reader, Piece &piece, RowPosition start)
{
    pieceOffset = piece.offset;
    rows.clear();
    TRY(reader.parse(piece, rows));
    first = pieceOffset < start.pieceOffset ? rows.size() : pieceOffset == start.pieceOffset ? start.index : 0;
    return {};
}

Result<> Batch::place(const TableReader &reader, qint64 &rowsSoFar)
{
    rowsBefore = rowsSoFar;
    rowsSoFar += rows.rowsCounted;
    const bool mayHoldHugeCell = rows.text.size() > limits::cellBytes;
    for (size_t index = 0; index < rows.size(); ++index) {
        const Row row = rows[index];
        if (row.size() > limits::columns) {
            return fail(Tr::tr("%1: It has more than the limit of %2 columns.")
                            .arg(reader.rowName(rowsBefore + row.number))
                            .arg(limits::columns));
        }
        for (size_t column = 0; mayHoldHugeCell && column < row.size(); ++column) {
            if (row[column].size() > limits::cellBytes) {
                return fail(Tr::tr("%1, column %2: The cell is larger than the limit of %3 MiB.")
                                .arg(reader.rowName(rowsBefore + row.number), columnLetters(column))
                                .arg(limits::cellBytes / limits::mebibyte));
            }
        }
    }
    return {};
}

Result<QList<SampleRow>> sampleRows(const TableReader &reader, qsizetype count)
{
    const std::unique_ptr<Cutter> cutter = reader.cutter();
    QList<SampleRow> sample;
    Piece piece;
    Batch batch;
    qint64 rowsSoFar = 0;
    size_t bytes = 0;
    const auto wantsMore = [&] { return sample.size() < count && bytes < limits::rowBytes; };
    while (wantsMore() && TRY(cutter->next(piece))) {
        TRY(batch.fill(reader, piece, {}));
        TRY(batch.place(reader, rowsSoFar));
        for (size_t index = 0; index < batch.rows.size() && wantsMore(); ++index) {
            const Row row = batch.rows[index];
            sample.append({row.toStrings(), batch.rowsBefore + row.number, {batch.pieceOffset, index}});
            for (const Cell &cell : row.cells)
                bytes += sizeof(QString) + cell.size;
        }
    }
    return sample;
}

QString columnLetters(size_t column)
{
    const QChar last(u'A' + int(column % 26));
    return column < 26 ? QString(last) : columnLetters(column / 26 - 1) + last;
}

} // namespace quayside::tables
