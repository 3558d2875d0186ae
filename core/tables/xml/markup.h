#pragma once

#include "core/tables/io/utf8.h"

#include <optional>

namespace quayside::tables {

/// One `<…>`: enough of XML to find where records start and end. Parsing them is pugixml's work.
struct Markup
{
    enum Kind { StartTag, EmptyTag, EndTag, Doctype, Other };

    Kind kind = Other;
    std::string_view name; ///< Of a tag.
    size_t begin = 0;
    size_t end = 0;
    bool hasAttributes = false;
};

/// The markup whose `<` is at `begin`, or nothing if the text stops inside it.
std::optional<Markup> readMarkup(std::string_view text, size_t begin);

/// Where the element that `start` begins ends, or npos if the text stops inside it. `text` lies in a Bytes.
size_t findElementEnd(std::string_view text, const Markup &start);

/// Without its namespace prefix.
constexpr std::string_view localName(std::string_view name)
{
    for (size_t i = 0; i < name.size(); ++i) {
        if (name[i] == ':')
            return name.substr(i + 1);
    }
    return name;
}

} // namespace quayside::tables
