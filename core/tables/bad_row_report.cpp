#include "core/tables/bad_row_report.h"

namespace quayside::tables {
namespace {

constexpr qsizetype faultsInMessage = 5;

} // namespace

BadRowReport::BadRowReport(const QString &path, const TableReader &reader, const Layout &layout)
    : m_reader(reader), m_layout(layout), m_file(path)
{
}

Result<> BadRowReport::add(const Batch &batch, const std::vector<BadRow> &badRows)
{
    const bool hasFile = !m_file.fileName().isEmpty();
    CsvWriter lines;
    for (const BadRow &bad : badRows) {
        const Row row = batch.rows[bad.index];
        const qint64 number = batch.rowsBefore + row.number;
        for (const BadValue &value : bad.values) {
            if (!hasFile && m_firstFaults.size() == faultsInMessage)
                return {};
            const bool isNamed = value.column != npos;
            const QString column = isNamed ? m_layout.columns[value.column].name : columnLetters(value.source);
            const QString problem = describeFault(value.fault, row[value.source]);
            if (m_firstFaults.size() < faultsInMessage) {
                m_firstFaults.append((isNamed ? Tr::tr("%1, column \"%2\": %3") : Tr::tr("%1, column %2: %3"))
                                         .arg(m_reader.rowName(number), column, problem));
            }
            lines.addRow({QString::number(number), inertText(QString::fromUtf8(bad.key.value_or(QByteArray()))),
                          inertText(column), inertText(toQString(row[value.source])), problem});
        }
    }
    return hasFile && lines.size() > 0 ? writeLines(lines) : Result<>();
}

Result<> BadRowReport::writeLines(const CsvWriter &lines)
{
    if (!m_file.isOpen()) {
        if (!m_file.open(QIODevice::WriteOnly))
            return writeFailure(m_file);
        // Without the byte order mark, Excel takes the file for the system's own encoding.
        TRY(writeBytes(m_file, "\ufeffrow,key,column,value,problem\n"));
    }
    return writeBytes(m_file, lines.text());
}

Result<> BadRowReport::finish()
{
    if (m_file.isOpen() && !m_file.flush())
        return writeFailure(m_file);
    return {};
}

} // namespace quayside::tables
