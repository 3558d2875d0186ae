#include "core/tables/csv/csv_reader.h"

#include "core/tables/csv/csv_parser.h"
#include "core/tables/csv/delimiter.h"

namespace quayside::tables {
namespace {

class CsvCutter : public Cutter
{
public:
    CsvCutter(const TextSource &text, const Reading &reading, char delimiter)
        : Cutter(text, reading), m_delimiter(delimiter)
    {
    }

private:
    Result<size_t> findCut(Piece &piece) override { return endOfLastRow(piece.text.view(), m_delimiter); }

    QString overlongCause() const override
    {
        return Tr::tr("The row is longer than the limit of %1 MiB. It may open a quote that is never closed.");
    }

    char m_delimiter;
};

class CsvReader : public TableReader
{
public:
    CsvReader(TextSource text, const Reading &reading, char delimiter, bool hasSepLine)
        : m_text(std::move(text)), m_reading(reading), m_delimiter(delimiter), m_hasSepLine(hasSepLine)
    {
    }

    std::unique_ptr<Cutter> cutter() const override
    {
        return std::make_unique<CsvCutter>(m_text, m_reading, m_delimiter);
    }

    Result<> parse(Piece &piece, RowBlock &rows) const override
    {
        TRY(m_text.check(piece.text.view(), piece.offset));
        if (m_hasSepLine && piece.offset == 0)
            std::fill_n(piece.text.data(), std::min(piece.text.view().find_first_of("\n\r"), piece.text.size()), ' ');
        if (piece.isLast && piece.text.view().ends_with('\x1a')) // DOS programs end a file with it.
            piece.text.resize(piece.text.size() - 1);
        rows.text.swap(piece.text);
        const std::optional<QuoteFault> fault = parseCsv(rows, m_delimiter);
        if (!fault)
            return {};
        return m_text.failAt(piece.offset + fault->offset,
                             fault->kind == QuoteFault::NeverClosed
                                 ? Tr::tr("A quote opens here and is never closed. The file may be cut short.")
                                 : Tr::tr("A quote opens here, and text follows the one that closes it. A quote "
                                          "inside a quoted cell must be doubled."));
    }

    bool cellsCanShift() const override { return true; }

private:
    TextSource m_text;
    const Reading &m_reading;
    char m_delimiter;
    bool m_hasSepLine;
};

} // namespace

Result<std::unique_ptr<TableReader>> openCsv(const Source &bytes, const TableOptions &options, char usualDelimiter,
                                             const Reading &reading)
{
    constexpr size_t sampleBytes = size_t{64} << 10;
    TextSource text = TRY(TextSource::open(bytes, options.encoding));
    const std::string start = TRY(readStart(text.source(), sampleBytes)).toStdString();
    const std::optional<char> declared = declaredDelimiter(start);
    const char delimiter = declared            ? *declared
                           : options.delimiter ? *options.delimiter
                                               : findDelimiter(start, usualDelimiter);
    return std::make_unique<CsvReader>(std::move(text), reading, delimiter, declared.has_value());
}

Result<std::unique_ptr<TableReader>> openCleanCsv(const QString &path, const Reading &reading)
{
    return std::make_unique<CsvReader>(TRY(TextSource::open(fileSource(path), {})), reading, ',', false);
}

} // namespace quayside::tables
