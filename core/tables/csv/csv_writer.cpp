#include "core/tables/csv/csv_writer.h"

#include <bit>

namespace quayside::tables {

void CsvWriter::addRow(const QStringList &cells)
{
    for (const QString &cell : cells)
        addCopy(cell.toStdString());
    if (!cells.isEmpty())
        endRow();
}

char *CsvWriter::writeQuoted(char *out, std::string_view value)
{
    constexpr size_t width = 64;
    *out++ = '"';
    while (!value.empty()) {
        const char *const in = value.data();
        const size_t plain = std::countr_zero(positionsOf<width>(in, '"'));
        std::memcpy(out, in, width);
        const size_t count = std::min(plain, value.size());
        out += count;
        value.remove_prefix(count);
        if (plain < width && !value.empty()) {
            out = std::fill_n(out, 2, '"');
            value.remove_prefix(1);
        }
    }
    *out++ = '"';
    return out;
}

Result<> writeHeader(QIODevice &out, const QStringList &names)
{
    CsvWriter header;
    header.addRow(names);
    return writeBytes(out, header.text());
}

} // namespace quayside::tables
