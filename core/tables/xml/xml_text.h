#pragma once

#include "core/tables/io/cutter.h"
#include "core/tables/xml/entities.h"

#include <pugixml.hpp>

namespace quayside::tables {

/// An XML document as UTF-8, with what its prolog declares.
struct XmlText
{
    /// The encoding is that of a byte order mark, else `encoding`, else the declared one.
    static Result<XmlText> open(const Source &bytes, const QString &encoding);

    TextSource text;
    Entities entities;
};

/// Parses the records of a piece, in place. Nothing outside the piece is ever loaded.
///
/// An element's value() is the text before its first child, and all values are as written: append() resolves them.
class RecordParser
{
public:
    RecordParser(const XmlText &xml, Piece &piece) : m_xml(xml), m_piece(piece) {}

    /// Calls `take(pugi::xml_node)` for each record, until it fails.
    Result<> forEachRecord(const auto &take)
    {
        TRY(m_xml.text.check(m_piece.text.view(), m_piece.offset));
        for (const Piece::Span &run : m_piece.records) {
            TRY(load(run));
            for (pugi::xml_node node = m_document.first_child(); node; node = node.next_sibling()) {
                if (node.type() == pugi::node_element)
                    TRY(take(node));
                if (m_fault) [[unlikely]]
                    return failAt(m_fault->first, m_fault->second);
            }
        }
        return {};
    }

    /// Appends the value of an element, text node or attribute. A fault makes forEachRecord() fail after this record.
    void append(std::string_view value, Bytes &out);
    /// Appends the text and CDATA that stand directly in the element.
    void appendText(pugi::xml_node element, Bytes &out);
    /// Appends the node if it is text or CDATA.
    void appendTextNode(pugi::xml_node node, Bytes &out);

    /// `at` points into the piece, as every name and value does.
    Failure failAt(const char *at, const QString &cause) const;

private:
    Result<> load(const Piece::Span &run);

    const XmlText &m_xml;
    Piece &m_piece;
    pugi::xml_document m_document;
    std::optional<std::pair<const char *, QString>> m_fault;
};

} // namespace quayside::tables
