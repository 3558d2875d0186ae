#include "core/tables/io/utf8.h"

#include <simdjson.h>
#include <unicode/utf8.h>

namespace quayside::tables {
namespace {

bool isPadding(UChar32 character)
{
    return character == QChar::ByteOrderMark || (character > 0 && QChar::isSpace(char32_t(character)));
}

} // namespace

std::string_view withoutPadding(std::string_view text)
{
    const auto *bytes = reinterpret_cast<const uint8_t *>(text.data());
    auto end = int32_t(text.size());
    int32_t begin = 0;
    UChar32 character = 0;
    for (int32_t next = begin; next < end; begin = next) {
        U8_NEXT(bytes, next, end, character); // NOLINT(bugprone-*): ICU's macro.
        if (!isPadding(character))
            break;
    }
    for (int32_t previous = end; previous > begin; end = previous) {
        U8_PREV(bytes, begin, previous, character);
        if (!isPadding(character))
            break;
    }
    return text.substr(begin, end - begin);
}

size_t findNonText(std::string_view text)
{
    if (simdjson::validate_utf8(text.data(), text.size()))
        return text.find('\0');
    const auto *bytes = reinterpret_cast<const uint8_t *>(text.data());
    for (int32_t next = 0, end = int32_t(text.size()); next < end;) {
        const int32_t start = next;
        UChar32 character = 0;
        U8_NEXT(bytes, next, end, character); // NOLINT(bugprone-*): ICU's macro.
        if (character <= 0)
            return start;
    }
    return npos;
}

QString excerpt(std::string_view text)
{
    constexpr qsizetype longest = 60;
    const QString start = toQString(text.substr(0, 8 * longest)).simplified();
    return start.size() > longest ? start.left(longest) + u'…' : start;
}

} // namespace quayside::tables
