#include "core/tables/io/text_source.h"

#include "core/tables/io/utf8.h"

#include <unicode/ucnv.h>

#include <array>

namespace quayside::tables {
namespace {

icu::LocalUConverterPointer openConverter(const QString &encoding)
{
    UErrorCode status = U_ZERO_ERROR;
    icu::LocalUConverterPointer converter(ucnv_open(qUtf8Printable(encoding), &status));
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    return converter;
}

/// Bytes that the encoding lacks end the text with one that UTF-8 lacks, for TextSource::check() to report in place.
class DecodingStream : public ByteStream
{
public:
    DecodingStream(Stream bytes, const QString &encoding)
        : m_bytes(std::move(bytes)), m_from(openConverter(encoding)), m_to(openConverter(u"UTF-8"_s))
    {
    }

    Result<size_t> read(std::span<char> buffer) override
    {
        char *out = buffer.data();
        const char *const outEnd = out + buffer.size();
        while (out < outEnd && !m_finished) {
            if (m_invalid && m_pivotRead == m_pivotWrite && !m_overflowed) {
                *out++ = '\xff';
                m_finished = true;
                break;
            }
            if (m_invalid) {
                m_next = m_end; // Only the text before the fault, which is still in the pivot, is left to write.
            } else if (m_next == m_end && !m_drained) {
                m_next = m_input.data();
                m_end = m_next + TRY(m_bytes->read(m_input));
                m_drained = m_next == m_end;
            }
            UErrorCode status = U_ZERO_ERROR;
            ucnv_convertEx(m_to.getAlias(), m_from.getAlias(), &out, outEnd, &m_next, m_end, m_pivot.data(),
                           &m_pivotRead, &m_pivotWrite, m_pivot.data() + m_pivot.size(), false,
                           UBool(m_drained && !m_invalid), &status);
            m_overflowed = status == U_BUFFER_OVERFLOW_ERROR;
            m_invalid = m_invalid || (U_FAILURE(status) && !m_overflowed);
            m_finished = m_drained && !m_invalid && !m_overflowed;
        }
        return out - buffer.data();
    }

    double progress() const override { return m_bytes->progress(); }

private:
    Stream m_bytes;
    icu::LocalUConverterPointer m_from;
    icu::LocalUConverterPointer m_to;
    std::array<char, 1 << 16> m_input{};
    const char *m_next = nullptr;
    const char *m_end = nullptr;
    std::array<UChar, 1 << 12> m_pivot{};
    UChar *m_pivotRead = m_pivot.data();
    UChar *m_pivotWrite = m_pivot.data();
    bool m_drained = false;
    bool m_invalid = false;
    bool m_overflowed = false;
    bool m_finished = false;
};

} // namespace

Result<> checkEncoding(const QString &name)
{
    if (name.isEmpty() || openConverter(name).isValid())
        return {};
    return fail(Tr::tr("The encoding \"%1\" is unknown. Set \"encoding\" to a name such as windows-1252.").arg(name));
}

Result<TextSource> TextSource::open(const Source &bytes, const QString &encoding)
{
    const QByteArray start = TRY(readStart(bytes, 4));
    int32_t markSize = 0;
    UErrorCode status = U_ZERO_ERROR;
    const char *marked = ucnv_detectUnicodeSignature(start.data(), int32_t(start.size()), &markSize, &status);

    TextSource text;
    text.m_encoding = marked ? QString::fromLatin1(marked) : encoding.isEmpty() ? u"UTF-8"_s : encoding;
    const bool isUtf8 = ucnv_compareNames(qUtf8Printable(text.m_encoding), "UTF-8") == 0;
    if (!isUtf8)
        TRY(checkEncoding(text.m_encoding));
    text.m_source = [bytes, markSize, isUtf8, name = text.m_encoding]() -> Result<Stream> {
        Stream stream = TRY(bytes());
        std::array<char, 4> mark{};
        TRY(stream->read({mark.data(), size_t(markSize)}));
        if (isUtf8)
            return stream;
        return std::make_unique<DecodingStream>(std::move(stream), name);
    };
    return text;
}

Result<> TextSource::check(std::string_view text, size_t offset) const
{
    const size_t fault = findNonText(text);
    if (fault == npos)
        return {};
    const QString cause = text[fault] == '\0' ? Tr::tr("It holds a NUL byte, so it is not %1 text.")
                                              : Tr::tr("It holds bytes that are not %1 text.");
    return failAt(offset + fault, cause.arg(m_encoding) + u' '
                                      + Tr::tr("Set \"encoding\" (--encoding) to what the file was saved in, such "
                                               "as windows-1252 or UTF-16LE."));
}

Failure TextSource::failAt(size_t offset, const QString &cause) const
{
    qint64 line = 1;
    char previous = 0;
    TRY(readParts(m_source, offset, [&](std::string_view part) -> Result<> {
        for (const char byte : part) {
            line += byte == '\r' || (byte == '\n' && previous != '\r');
            previous = byte;
        }
        return {};
    }));
    if (!m_partName.isEmpty())
        return fail(Tr::tr("line %1 of %2: %3").arg(QString::number(line), m_partName, cause));
    return fail(Tr::tr("line %1: %2").arg(line).arg(cause));
}

} // namespace quayside::tables
