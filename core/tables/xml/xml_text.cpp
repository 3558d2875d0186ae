#include "core/tables/xml/xml_text.h"

#include "core/tables/table_limits.h"
#include "core/tables/xml/markup.h"

namespace quayside::tables {
namespace {

QString declaredEncoding(const QByteArray &start)
{
    const QByteArray declaration = start.left(start.indexOf("?>")).trimmed();
    const qsizetype at = declaration.indexOf("encoding");
    if (!declaration.startsWith("<?xml") || at < 0)
        return {};
    const QByteArray name = declaration.mid(at).replace('\'', '"').split('"').value(1);
    // A declaration that could be read byte by byte is not in UTF-16, whatever its exporter's strings were.
    return name.toUpper().startsWith("UTF-16") ? QString() : QString::fromLatin1(name);
}

} // namespace

Result<XmlText> XmlText::open(const Source &bytes, const QString &encoding)
{
    constexpr size_t declarationBytes = 1'024;
    constexpr size_t prologBytes = size_t{256} << 10;
    const QString chosen = encoding.isEmpty() ? declaredEncoding(TRY(readStart(bytes, declarationBytes))) : encoding;
    XmlText xml{TRY(TextSource::open(bytes, chosen))};

    const std::string start = TRY(readStart(xml.text.source(), prologBytes)).toStdString();
    if (const size_t nul = start.find('\0'); nul != npos)
        TRY(xml.text.check(std::string_view(start).substr(0, nul + 1), 0));
    for (size_t at = start.find('<'); at != npos;) {
        const std::optional<Markup> markup = readMarkup(start, at);
        if (markup && markup->kind == Markup::Doctype)
            xml.entities.declare(std::string_view(start).substr(at, markup->end - at));
        at = markup && markup->kind == Markup::Other ? start.find('<', markup->end) : npos;
    }
    return xml;
}

void RecordParser::append(std::string_view value, Bytes &out)
{
    const std::optional<std::string_view> unknown = m_xml.entities.resolve(value, out, limits::expandedPieceBytes);
    if (unknown && !m_fault) [[unlikely]] {
        m_fault = {unknown->data(), Tr::tr("The entity &%1; is not defined as plain text in the file itself. External "
                                           "entities and DTDs are never loaded.")
                                        .arg(excerpt(*unknown))};
    }
}

void RecordParser::appendText(pugi::xml_node element, Bytes &out)
{
    append(element.value(), out);
    for (pugi::xml_node node = element.first_child(); node; node = node.next_sibling())
        appendTextNode(node, out);
}

void RecordParser::appendTextNode(pugi::xml_node node, Bytes &out)
{
    if (node.type() == pugi::node_cdata)
        out.append(node.value());
    else if (node.type() == pugi::node_pcdata)
        append(node.value(), out);
}

Failure RecordParser::failAt(const char *at, const QString &cause) const
{
    return m_xml.text.failAt(m_piece.offset + (at - m_piece.text.data()), cause);
}

Result<> RecordParser::load(const Piece::Span &run)
{
    constexpr unsigned options = pugi::parse_fragment | pugi::parse_cdata | pugi::parse_eol | pugi::parse_ws_pcdata
                                 | pugi::parse_embed_pcdata | pugi::parse_wconv_attribute;
    char *const begin = m_piece.text.data() + run.begin;
    const pugi::xml_parse_result result =
        m_document.load_buffer_inplace(begin, run.end - run.begin, options, pugi::encoding_utf8);
    if (result)
        return {};
    return failAt(begin + result.offset,
                  Tr::tr("The XML is not well-formed: %1.").arg(QString::fromLatin1(result.description())));
}

} // namespace quayside::tables
