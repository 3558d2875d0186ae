#pragma once

#include "core/tables/io/byte_scan.h"
#include "core/tables/io/byte_stream.h"
#include "core/tables/io/bytes.h"

#include <QStringList>

namespace quayside::tables {

/// Builds clean CSV in memory: commas, LF, and quotes only where needed.
class CsvWriter
{
public:
    std::string_view text() const { return m_text.view(); }
    size_t size() const { return m_text.size(); }
    void truncate(size_t size) { m_text.resize(size); }

    /// `value` lies in a Bytes, as a Row's cells do, so that it can be read in whole vectors.
    [[gnu::always_inline]] void addCell(std::string_view value)
    {
        char *const out = m_text.room(2 * value.size() + 3);
        quint64 special = 0;
        size_t done = 0;
        for (; done + stride < value.size(); done += stride)
            special |= copyStride(out + done, value.data() + done);
        special |= copyStride(out + done, value.data() + done) & lowBits(value.size() - done);

        char *const end = special ? writeQuoted(out, value) : out + value.size();
        *end = ',';
        m_text.resize(end + 1 - m_text.data());
    }

    /// For a value that lies anywhere.
    void addCopy(std::string_view value)
    {
        m_scratch.clear();
        m_scratch.append(value);
        addCell(m_scratch.view());
    }

    /// Cells that another CsvWriter wrote, without ending their row.
    void addWritten(std::string_view cells) { m_text.append(cells); }

    /// The row has at least one cell.
    void endRow() { m_text.data()[m_text.size() - 1] = '\n'; }

    void addRow(const QStringList &cells);

private:
    static constexpr size_t stride = 32;

    /// Returns the positions of the bytes that call for quotes.
    [[gnu::always_inline]] static quint64 copyStride(char *out, const char *in)
    {
        const quint64 special = positionsOf<stride>(in, ',', '"', '\n', '\r');
        std::memcpy(out, in, stride);
        return special;
    }
    static char *writeQuoted(char *out, std::string_view value);

    Bytes m_text;
    Bytes m_scratch;
};

/// For a file that is opened in spreadsheets, which would run someone's `=…` as a formula.
constexpr bool startsFormula(char16_t first)
{
    return std::u16string_view(u"=+-@").contains(first);
}

inline QString inertText(const QString &text)
{
    return !text.isEmpty() && startsFormula(text.front().unicode()) ? u'\'' + text : text;
}

Result<> writeHeader(QIODevice &out, const QStringList &names);

} // namespace quayside::tables
