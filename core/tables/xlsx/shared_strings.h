#pragma once

#include "core/tables/xml/xml_text.h"

namespace quayside::tables {

/// A workbook's table of texts, which cells refer to by number. It is the one part that is held in memory whole.
class SharedStrings
{
public:
    Result<> read(const Source &part, const Reading &reading);

    size_t size() const { return m_ends.size() - 1; }
    std::string_view operator[](size_t index) const
    {
        return {m_text.data() + m_ends[index], m_ends[index + 1] - m_ends[index]};
    }

private:
    Bytes m_text;
    std::vector<quint32> m_ends{0};
};

/// Appends the text of an `<si>` or `<is>`: all of its runs, without their phonetic guides.
void appendRichText(pugi::xml_node item, RecordParser &parser, Bytes &out);

/// Appends the text of a `<t>` or `<v>`, with escapes such as `_x000D_` undone.
void appendCellText(pugi::xml_node element, RecordParser &parser, Bytes &out);

/// Whether `name` is `local`, with or without a namespace prefix.
inline bool hasLocalName(const char *name, std::string_view local)
{
    for (const char *at = name; *at != '\0'; ++at) {
        if (*at == ':')
            name = at + 1;
    }
    return std::strncmp(name, local.data(), local.size()) == 0 && name[local.size()] == '\0';
}

} // namespace quayside::tables
