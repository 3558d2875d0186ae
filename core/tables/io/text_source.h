#pragma once

#include "core/tables/io/byte_stream.h"

namespace quayside::tables {

/// A source's text as UTF-8, without its byte order mark. Readers pass what they read through check().
class TextSource
{
public:
    /// A byte order mark overrules `encoding`. With neither, the text is UTF-8.
    static Result<TextSource> open(const Source &bytes, const QString &encoding);

    const Source &source() const { return m_source; }
    /// For a text that is only one part of a file: what messages call it.
    void setPartName(const QString &name) { m_partName = name; }

    /// Fails unless `text`, read at `offset`, was valid in the encoding.
    Result<> check(std::string_view text, size_t offset) const;

    /// A failure that names the line of `offset`. Lines are counted only here, by reading the text again.
    Failure failAt(size_t offset, const QString &cause) const;

private:
    Source m_source;
    QString m_encoding;
    QString m_partName;
};

/// Fails unless text can be decoded from the encoding of that name.
Result<> checkEncoding(const QString &name);

} // namespace quayside::tables
