#include "core/tables/xml/entities.h"

#include "core/tables/table_limits.h"
#include "core/tables/xml/markup.h"

#include <unicode/utf8.h>

#include <charconv>

namespace quayside::tables {
namespace {

constexpr std::pair<std::string_view, char> predefinedEntities[] = {
    {"amp", '&'}, {"lt", '<'}, {"gt", '>'}, {"quot", '"'}, {"apos", '\''}};

constexpr bool isReferenceByte(char byte)
{
    const char lower = char(byte | 0x20);
    return (lower >= 'a' && lower <= 'z') || isDigit(byte) || qint8(byte) < 0 || byte == '#' || byte == '_'
           || byte == '-' || byte == '.' || byte == ':';
}

bool appendNumbered(std::string_view digits, Bytes &out)
{
    const int base = skipPrefix(digits, "x") ? 16 : 10;
    quint32 code = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), code, base);
    if (error != std::errc() || end != digits.end() || code == 0 || code > QChar::LastValidCodePoint
        || QChar::isSurrogate(code))
        return false;
    appendUtf8(code, out);
    return true;
}

} // namespace

void appendUtf8(char32_t character, Bytes &out)
{
    char *const end = out.room(U8_MAX_LENGTH);
    size_t size = 0;
    U8_APPEND_UNSAFE(end, size, character);
    out.resize(out.size() + size);
}

void Entities::declare(std::string_view doctype)
{
    Bytes value;
    for (size_t at = doctype.find('<', 1); at != npos && m_declared.size() < limits::xmlPaths;) {
        const std::optional<Markup> markup = readMarkup(doctype, at);
        if (!markup)
            return;
        std::string_view declaration = doctype.substr(at, markup->end - at - 1);
        at = doctype.find('<', markup->end);
        if (!skipPrefix(declaration, "<!ENTITY"))
            continue;
        declaration = trimmed(declaration);
        const std::string_view name = declaration.substr(0, declaration.find_first_of(" \t\r\n"));
        const std::string_view quoted = trimmed(declaration.substr(name.size()));
        if (quoted.size() < 2 || (quoted.front() != '"' && quoted.front() != '\'') || quoted.contains('<'))
            continue;
        value.clear();
        if (!resolve(quoted.substr(1, quoted.size() - 2), value, limits::entityBytes)
            && value.size() <= limits::entityBytes)
            m_declared.emplace(name, value.view());
    }
}

std::optional<std::string_view> Entities::resolve(std::string_view text, Bytes &out, size_t limit) const
{
    while (out.size() <= limit) {
        const size_t ampersand = text.find('&');
        out.append(text.substr(0, ampersand));
        if (ampersand == npos)
            break;
        text.remove_prefix(ampersand + 1);
        const std::string_view name(text.begin(), std::ranges::find_if_not(text, isReferenceByte));
        if (name.empty() || !text.substr(name.size()).starts_with(';')) {
            out.append('&');
            continue;
        }
        if (!appendReferenced(name, out))
            return name;
        text.remove_prefix(name.size() + 1);
    }
    return std::nullopt;
}

bool Entities::appendReferenced(std::string_view name, Bytes &out) const
{
    for (const auto &[predefined, character] : predefinedEntities) {
        if (name == predefined) {
            out.append(character);
            return true;
        }
    }
    if (skipPrefix(name, "#"))
        return appendNumbered(name, out);
    const auto declared = m_declared.find(name);
    if (declared != m_declared.end())
        out.append(declared->second);
    return declared != m_declared.end();
}

} // namespace quayside::tables
