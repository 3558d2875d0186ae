#include "core/tables/xlsx/shared_strings.h"

#include "core/tables/table_limits.h"
#include "core/tables/xml/element_cutter.h"

#include <charconv>

namespace quayside::tables {
namespace {

/// The UTF-16 unit of the `_xHHHH_` that `text` starts with, which is removed.
std::optional<char16_t> takeEscape(std::string_view &text)
{
    constexpr size_t size = 7;
    quint16 unit = 0;
    if (text.size() < size || !text.starts_with("_x") || text[size - 1] != '_'
        || std::from_chars(&text[2], &text[size - 1], unit, 16).ptr != &text[size - 1])
        return std::nullopt;
    text.remove_prefix(size);
    return unit;
}

void appendUnescaped(std::string_view text, Bytes &out)
{
    while (!text.empty()) {
        QString units;
        while (const std::optional<char16_t> unit = takeEscape(text))
            units.append(QChar(*unit));
        out.append(units.remove(QChar::Null).toStdString());
        const std::string_view plain = text.substr(0, text.find("_x", 1));
        out.append(plain);
        text.remove_prefix(plain.size());
    }
}

struct StringBatch
{
    Bytes text;
    std::vector<quint32> ends;
};

} // namespace

void appendCellText(pugi::xml_node element, RecordParser &parser, Bytes &out)
{
    const size_t begin = out.size();
    parser.appendText(element, out);
    if (const size_t escape = out.view().find("_x", begin); escape != npos) {
        const std::string escaped(out.view().substr(escape));
        out.resize(escape);
        appendUnescaped(escaped, out);
    }
}

void appendRichText(pugi::xml_node item, RecordParser &parser, Bytes &out)
{
    for (pugi::xml_node child = item.first_child(); child; child = child.next_sibling()) {
        if (hasLocalName(child.name(), "t")) {
            appendCellText(child, parser, out);
        } else if (hasLocalName(child.name(), "r")) {
            const auto isText = [](pugi::xml_node part) { return hasLocalName(part.name(), "t"); };
            appendCellText(child.find_child(isText), parser, out);
        }
    }
}

Result<> SharedStrings::read(const Source &part, const Reading &reading)
{
    if (TRY(readStart(part, 1)).isEmpty())
        return {}; // Some exporters that write all texts inline leave this part without a byte.
    XmlText xml = TRY(XmlText::open(part, {}));
    xml.text.setPartName(Tr::tr("the XML of the workbook's texts"));
    PathCutter cutter(xml.text, reading, "sst.si");
    cutter.ignoreHorizon(); // Even the first row may refer to the last text.
    return forEachPiece<StringBatch>(
        cutter,
        [&](Piece &piece, StringBatch &batch) {
            batch.text.clear();
            batch.ends.clear();
            RecordParser parser(xml, piece);
            return parser.forEachRecord([&](pugi::xml_node item) -> Result<> {
                appendRichText(item, parser, batch.text);
                batch.ends.push_back(quint32(batch.text.size()));
                return {};
            });
        },
        [this](const StringBatch &batch) -> Result<> {
            for (const quint32 end : batch.ends)
                m_ends.push_back(quint32(m_text.size() + end));
            m_text.append(batch.text.view());
            if (m_text.size() + m_ends.size() * sizeof(quint32) <= limits::sharedStringBytes)
                return {};
            return fail(Tr::tr("The workbook holds more than the limit of %1 MiB of text.")
                            .arg(limits::sharedStringBytes / limits::mebibyte));
        });
}

} // namespace quayside::tables
