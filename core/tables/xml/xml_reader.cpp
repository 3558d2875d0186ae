#include "core/tables/xml/xml_reader.h"

#include "core/tables/xml/element_cutter.h"
#include "core/tables/xml/record_finder.h"
#include "core/tables/xml/record_flattener.h"

namespace quayside::tables {
namespace {

class XmlReader : public TableReader
{
public:
    XmlReader(XmlText xml, std::string recordPath, const Reading &reading)
        : m_xml(std::move(xml)), m_recordPath(std::move(recordPath)), m_reading(reading)
    {
    }

    /// Reads all records for their fields, and tells whether there is any record.
    Result<bool> findColumns()
    {
        TRY(forEachPiece<FieldTree>(
            *cutter(),
            [this](Piece &piece, FieldTree &fields) {
                fields = FieldTree();
                RecordParser parser(m_xml, piece);
                return parser.forEachRecord([&](pugi::xml_node record) { return fields.learn(record, parser); });
            },
            [this](const FieldTree &fields) { return m_fields.merge(fields); }));
        m_headings = TRY(m_fields.assignColumns());
        return !m_fields[FieldTree::record].name.empty();
    }

    std::unique_ptr<Cutter> cutter() const override
    {
        return std::make_unique<PathCutter>(m_xml.text, m_reading, m_recordPath);
    }

    Result<> parse(Piece &piece, RowBlock &rows) const override
    {
        RecordParser parser(m_xml, piece);
        RecordFlattener flattener(m_fields, m_headings.size(), parser, rows);
        return parser.forEachRecord([&](pugi::xml_node record) { return flattener.add(record); });
    }

    std::optional<QList<Heading>> headings() const override { return m_headings; }
    QString rowName(qint64 number) const override { return Tr::tr("record %1").arg(number); }

private:
    XmlText m_xml;
    std::string m_recordPath;
    const Reading &m_reading;
    FieldTree m_fields;
    QList<Heading> m_headings;
};

} // namespace

Result<std::unique_ptr<TableReader>> openXml(const Source &bytes, const TableOptions &options, Reading &reading)
{
    const XmlText xml = TRY(XmlText::open(bytes, options.encoding));
    std::string path = options.record.toStdString();
    if (path.empty()) {
        reading.beginPass(0.1);
        path = TRY(findRecordPath(TRY(Outline::read(xml.text, reading))));
    }
    auto reader = std::make_unique<XmlReader>(xml, path, reading);
    reading.beginPass(0.4);
    if (!TRY(reader->findColumns()) && !path.empty()) {
        reading.beginPass(0.5);
        TRY(checkEmptyFeed(TRY(Outline::read(xml.text, reading)), path));
    }
    return reader;
}

} // namespace quayside::tables
