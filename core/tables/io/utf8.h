#pragma once

#include <QString>

#include <string_view>

namespace quayside::tables {

constexpr size_t npos = std::string_view::npos;

constexpr bool isDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

constexpr bool isAsciiSpace(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

/// Removes `prefix` if `text` starts with it.
constexpr bool skipPrefix(std::string_view &text, std::string_view prefix)
{
    const bool found = text.starts_with(prefix);
    if (found)
        text.remove_prefix(prefix.size());
    return found;
}

constexpr bool skipSuffix(std::string_view &text, std::string_view suffix)
{
    const bool found = text.ends_with(suffix);
    if (found)
        text.remove_suffix(suffix.size());
    return found;
}

/// Removes and returns the digits that `text` starts with.
constexpr std::string_view takeDigits(std::string_view &text)
{
    size_t count = 0;
    while (count < text.size() && isDigit(text[count]))
        ++count;
    const std::string_view digits = text.substr(0, count);
    text.remove_prefix(count);
    return digits;
}

std::string_view withoutPadding(std::string_view text);

/// Without white space at either end, be it ASCII or, like the no-break space, not.
inline std::string_view trimmed(std::string_view text)
{
    // Most text starts and ends in visible ASCII, which as a signed byte is above the space.
    const bool plain = text.empty() || (qint8(text.front()) > ' ' && qint8(text.back()) > ' ');
    return plain ? text : withoutPadding(text);
}

/// The offset of the first byte that is NUL or breaks UTF-8, or npos.
size_t findNonText(std::string_view text);

/// A value as a message quotes it: on one line, and shortened if it is long.
QString excerpt(std::string_view text);

} // namespace quayside::tables
