#include "core/tables/csv/csv_parser.h"

#include "core/tables/io/byte_scan.h"

#include <bit>

namespace quayside::tables {
namespace {

/// Yields the offset of each delimiter, quote and line end in turn. The text must end in one.
class Marks
{
public:
    Marks(const char *text, char delimiter) : m_text(text), m_delimiter(delimiter), m_bits(load()) {}

    [[gnu::always_inline]] size_t next()
    {
        while (m_bits == 0) {
            m_base += 64;
            m_bits = load();
        }
        const size_t offset = m_base + std::countr_zero(m_bits);
        m_bits &= m_bits - 1;
        return offset;
    }

private:
    [[gnu::always_inline]] quint64 load() const
    {
        return positionsOf<64>(m_text + m_base, m_delimiter, '"', '\n', '\r');
    }

    const char *m_text;
    char m_delimiter;
    size_t m_base = 0;
    quint64 m_bits;
};

bool opensCell(std::string_view text, size_t quote, char delimiter)
{
    while (quote > 0 && text[quote - 1] == ' ')
        --quote;
    return quote == 0 || text[quote - 1] == delimiter || text[quote - 1] == '\n' || text[quote - 1] == '\r';
}

/// Makes each pair of quotes one, and returns the new end.
size_t undouble(char *text, size_t firstPair, size_t end)
{
    size_t kept = firstPair;
    for (size_t i = firstPair; i < end; ++i) {
        const char byte = text[kept++] = text[i];
        if (byte == '"')
            ++i;
    }
    return kept;
}

/// A place near the end of `text` that is surely outside quotes. An odd run of quotes that does not start a cell
/// either closes one or is stray, so what follows it is outside, whatever came before.
size_t lateUnquotedOffset(std::string_view text, char delimiter)
{
    constexpr size_t lookBack = 4'096;
    const size_t floor = text.size() - std::min(text.size(), lookBack);
    for (size_t end = text.size(); end > floor;) {
        size_t begin = end;
        while (begin > 0 && text[begin - 1] == '"')
            --begin;
        if ((end - begin) % 2 == 1 && !opensCell(text, begin, delimiter))
            return end;
        end = std::min(begin, end - 1);
    }
    return 0;
}

/// The offset after the last line end, or 0. find_last_of() would make a call for each byte, which long rows feel.
size_t endOfLastLine(std::string_view text)
{
    return text.rend()
           - std::find_if(text.rbegin(), text.rend(), [](char byte) { return byte == '\n' || byte == '\r'; });
}

size_t endOfLastRowFrom(std::string_view text, size_t unquoted, char delimiter)
{
    size_t rowEnd = 0;
    while (true) {
        size_t quote = text.find('"', unquoted);
        while (quote != npos && !opensCell(text, quote, delimiter))
            quote = text.find('"', quote + 1);
        if (const size_t lineEnd = endOfLastLine(text.substr(unquoted, quote - unquoted)); lineEnd > 0)
            rowEnd = unquoted + lineEnd;
        if (quote == npos)
            return rowEnd;
        do {
            quote = text.find('"', quote + 1);
            if (quote == npos)
                return rowEnd;
        } while (text[++quote] == '"'); // In range, since the text ends in a line end.
        unquoted = quote;
    }
}

} // namespace

std::optional<QuoteFault> parseCsv(RowBlock &rows, char delimiter)
{
    char *const text = rows.text.data();
    const size_t size = rows.text.size();
    text[size] = '\n';
    Marks marks(text, delimiter);

    for (size_t start = 0; start < size;) {
        size_t end = 0;
        do {
            end = marks.next();
            size_t valueBegin = start;
            size_t valueEnd = end;
            if (text[end] == '"') {
                const size_t opening = end;
                size_t closing = npos;
                size_t firstPair = npos;
                bool holdsMarks = false;
                if (std::all_of(text + start, text + opening, [](char byte) { return byte == ' '; })) {
                    while (closing = marks.next(), text[closing] != '"' || text[closing + 1] == '"') {
                        if (closing == size)
                            return QuoteFault{QuoteFault::NeverClosed, opening};
                        if (text[closing] == '"')
                            firstPair = std::min(firstPair, marks.next() - 1);
                        else
                            holdsMarks = true;
                    }
                }
                while (text[end] == '"')
                    valueEnd = end = marks.next();

                if (closing != npos && trimmed({text + closing + 1, text + end}).empty()) {
                    valueBegin = opening + 1;
                    valueEnd = firstPair == npos ? closing : undouble(text, firstPair, closing);
                } else if (holdsMarks || (closing != npos && text[closing - 1] == '\\')) {
                    // `"Alpine" tent` is plain text. With a delimiter or line end inside, cells may have been
                    // swallowed, and `"15\" screen"` is in a dialect that this one would misread.
                    return QuoteFault{QuoteFault::TextAfterClosing, opening};
                }
            }
            rows.addCell(valueBegin, valueEnd);
            start = end + 1;
        } while (text[end] == delimiter);

        if (text[end] == '\r' && text[start] == '\n')
            start = marks.next() + 1;
        rows.endsInRow = rows.endRow(++rows.rowsCounted) && end == size;
    }
    return std::nullopt;
}

size_t endOfLastRow(std::string_view text, char delimiter)
{
    skipSuffix(text, "\r"); // Its line feed may be yet to come.
    text = text.substr(0, endOfLastLine(text));
    const size_t late = lateUnquotedOffset(text, delimiter);
    const size_t end = endOfLastRowFrom(text, late, delimiter);
    return end > 0 || late == 0 ? end : endOfLastRowFrom(text, 0, delimiter);
}

} // namespace quayside::tables
