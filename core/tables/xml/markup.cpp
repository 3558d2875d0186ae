#include "core/tables/xml/markup.h"

#include "core/tables/io/byte_scan.h"

#include <bit>

namespace quayside::tables {
namespace {

size_t offsetAfter(std::string_view text, std::string_view closer, size_t from)
{
    const size_t found = text.find(closer, from);
    return found == npos ? npos : found + closer.size();
}

/// Past the `>` that is outside quotes.
size_t endOfTag(std::string_view text, size_t from)
{
    for (size_t i = from; i < text.size(); ++i) {
        if (text[i] == '>')
            return i + 1;
        if (text[i] == '"' || text[i] == '\'') {
            i = text.find(text[i], i + 1);
            if (i == npos)
                break;
        }
    }
    return npos;
}

/// For comments, CDATA and processing instructions; nothing for other markup.
std::optional<size_t> endOfOpaque(std::string_view text, size_t begin)
{
    const std::string_view markup = text.substr(begin);
    if (markup.starts_with("<!--"))
        return offsetAfter(text, "-->", begin + 4);
    if (markup.starts_with("<![CDATA["))
        return offsetAfter(text, "]]>", begin);
    if (markup.starts_with("<?"))
        return offsetAfter(text, "?>", begin + 2);
    return std::nullopt;
}

/// A document type may hold declarations and comments between square brackets.
size_t endOfDoctype(std::string_view text, size_t begin)
{
    bool inBrackets = false;
    for (size_t i = begin + 1; i < text.size();) {
        const char byte = text[i];
        if (byte == '>' && !inBrackets)
            return i + 1;
        inBrackets = byte == '[' || (inBrackets && byte != ']');
        if (byte == '"' || byte == '\'')
            i = offsetAfter(text, text.substr(i, 1), i + 1);
        else
            i = endOfOpaque(text, i).value_or(i + 1);
    }
    return npos;
}

constexpr bool endsName(char byte)
{
    return byte == '>' || byte == '/' || isAsciiSpace(byte);
}

} // namespace

std::optional<Markup> readMarkup(std::string_view text, size_t begin)
{
    if (begin + 1 >= text.size())
        return std::nullopt;
    Markup markup{.begin = begin};
    const char second = text[begin + 1];
    if (second == '!' || second == '?') {
        const std::optional<size_t> end = endOfOpaque(text, begin);
        markup.kind = end ? Markup::Other : Markup::Doctype;
        markup.end = end ? *end : endOfDoctype(text, begin);
    } else {
        const size_t nameBegin = begin + (second == '/' ? 2 : 1);
        size_t nameEnd = nameBegin;
        while (nameEnd < text.size() && !endsName(text[nameEnd]))
            ++nameEnd;
        markup.name = text.substr(nameBegin, nameEnd - nameBegin);
        markup.end = endOfTag(text, nameEnd);
        if (markup.end != npos) {
            markup.kind = second == '/'                 ? Markup::EndTag
                          : text[markup.end - 2] == '/' ? Markup::EmptyTag
                                                        : Markup::StartTag;
            markup.hasAttributes = markup.end - nameEnd > std::string_view(" a=''").size();
        }
    }
    return markup.end == npos ? std::nullopt : std::optional(markup);
}

size_t findElementEnd(std::string_view text, const Markup &start)
{
    if (start.kind == Markup::EmptyTag)
        return start.end;

    // Only tags of the same name, and markup that may hide such a tag, can tell where the element ends. They are
    // picked out by the first and last letter of that name; all other tags are never looked at.
    const size_t last = std::min<size_t>(start.name.size(), 32) - 1;
    const auto mayBeName = [&](const char *at) {
        return positionsOf<32>(at, start.name.front()) & positionsOf<32>(at + last, start.name[last]);
    };
    size_t depth = 1;
    for (size_t from = start.end; from < text.size();) {
        const char *const at = text.data() + from;
        const quint64 candidates =
            positionsOf<32>(at, '<') & (positionsOf<32>(at + 1, '!', '?') | mayBeName(at + 1) | mayBeName(at + 2));
        if (candidates == 0) {
            from += 32;
            continue;
        }
        const std::optional<Markup> markup = readMarkup(text, from + std::countr_zero(candidates));
        if (!markup)
            break;
        if (markup->name == start.name && markup->kind == Markup::StartTag)
            ++depth;
        if (markup->name == start.name && markup->kind == Markup::EndTag && --depth == 0)
            return markup->end;
        from = markup->end;
    }
    return npos;
}

} // namespace quayside::tables
