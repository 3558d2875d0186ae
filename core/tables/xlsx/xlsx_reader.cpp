#include "core/tables/xlsx/xlsx_reader.h"

#include "core/tables/table_limits.h"
#include "core/tables/xlsx/shared_strings.h"
#include "core/tables/xlsx/workbook.h"
#include "core/tables/xml/element_cutter.h"

#include <charconv>

namespace quayside::tables {
namespace {

std::optional<size_t> toIndex(std::string_view digits)
{
    size_t index = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), index);
    return error == std::errc() && end == digits.end() ? std::optional(index) : std::nullopt;
}

/// The column of a reference such as `AB12`, or `implied` if it names none.
size_t columnOfReference(const char *reference, size_t implied)
{
    size_t number = 0;
    for (; (*reference | 0x20) >= 'a' && (*reference | 0x20) <= 'z' && number <= limits::columns; ++reference)
        number = number * 26 + ((*reference | 0x20) - 'a' + 1);
    return number == 0 ? implied : number - 1;
}

/// What a `<c>` says.
struct CellElement
{
    size_t column = 0;
    size_t style = 0;
    std::string_view type;
    pugi::xml_node value;
    pugi::xml_node inlineText;
    bool hasFormula = false;

    CellElement(pugi::xml_node element, size_t impliedColumn) : column(impliedColumn)
    {
        for (auto attribute = element.first_attribute(); attribute; attribute = attribute.next_attribute()) {
            const char *name = attribute.name();
            if (hasLocalName(name, "r"))
                column = columnOfReference(attribute.value(), impliedColumn);
            else if (hasLocalName(name, "t"))
                type = attribute.value();
            else if (hasLocalName(name, "s"))
                style = toIndex(attribute.value()).value_or(0);
        }
        for (pugi::xml_node child = element.first_child(); child; child = child.next_sibling()) {
            const char *name = child.name();
            if (hasLocalName(name, "v"))
                value = child;
            else if (hasLocalName(name, "is"))
                inlineText = child;
            else if (hasLocalName(name, "f"))
                hasFormula = true;
        }
    }
};

/// Turns the `<row>` elements of one piece into rows.
class SheetRows
{
public:
    SheetRows(const Workbook &workbook, const SharedStrings &strings, RecordParser &parser, RowBlock &rows,
              qint64 rowsBefore)
        : m_workbook(workbook), m_strings(strings), m_parser(parser), m_rows(rows), m_number(rowsBefore)
    {
    }

    Result<> add(pugi::xml_node row)
    {
        m_number = qint64(toIndex(row.attribute("r").value()).value_or(m_number + 1));
        size_t column = 0;
        for (pugi::xml_node node = row.first_child(); node; node = node.next_sibling()) {
            if (!hasLocalName(node.name(), "c"))
                continue;
            const CellElement element(node, column);
            if (element.column >= limits::columns)
                return fail(
                    Tr::tr("row %1: It has more than the limit of %2 columns.").arg(m_number).arg(limits::columns));
            const size_t begin = m_rows.text.size();
            const CellKind kind = TRY(appendValue(element));
            if (const Cell cell = m_rows.cellAt(begin, m_rows.text.size(), kind);
                cell.size > 0 || kind != CellKind::Text)
                m_rows.openRow(element.column + 1)[element.column] = cell;
            TRY(m_rows.checkExpansion());
            column = element.column + 1;
        }
        m_rows.endRow(m_number);
        return {};
    }

private:
    Result<CellKind> appendValue(const CellElement &cell)
    {
        Bytes &out = m_rows.text;
        if (cell.inlineText) {
            appendRichText(cell.inlineText, m_parser, out);
            return CellKind::Text;
        }
        if (cell.hasFormula && !cell.value)
            return CellKind::Uncalculated;
        if (cell.type == "str" || cell.type == "inlineStr") {
            appendCellText(cell.value, m_parser, out);
            return CellKind::Text;
        }

        m_stored.clear();
        m_parser.appendText(cell.value, m_stored);
        std::string_view stored = trimmed(m_stored.view());
        if (stored.empty())
            return cell.hasFormula ? CellKind::Uncalculated : CellKind::Text;
        if (cell.type.empty() || cell.type == "n") {
            const NumberFormat &format =
                cell.style < m_workbook.styles.size() ? m_workbook.styles[cell.style] : m_plain;
            return format.append(stored, m_workbook.datesFrom1904, out);
        }
        if (cell.type == "s") {
            const size_t index = toIndex(stored).value_or(npos);
            if (index >= m_strings.size()) {
                return fail(Tr::tr("row %1, column %2: The workbook is damaged: the cell's text is missing from it.")
                                .arg(m_number)
                                .arg(columnLetters(cell.column)));
            }
            stored = m_strings[index];
        } else if (cell.type == "b") {
            stored = stored == "0" || stored == "false" ? "false" : "true";
        } else if (cell.type == "d") {
            appendIsoMoment(stored, out);
            return CellKind::Text;
        }
        out.append(stored);
        return CellKind::Text;
    }

    const Workbook &m_workbook;
    const SharedStrings &m_strings;
    RecordParser &m_parser;
    RowBlock &m_rows;
    qint64 m_number;
    const NumberFormat m_plain;
    Bytes m_stored;
};

class XlsxReader : public TableReader
{
public:
    XlsxReader(Workbook workbook, XmlText sheet, const Reading &reading)
        : m_workbook(std::move(workbook)), m_sheet(std::move(sheet)), m_reading(reading)
    {
    }

    Result<> readStrings()
    {
        return m_workbook.sharedStrings ? m_strings.read(m_workbook.sharedStrings, m_reading) : Result<>();
    }

    std::unique_ptr<Cutter> cutter() const override
    {
        return std::make_unique<PathCutter>(m_sheet.text, m_reading, "worksheet.sheetData.row");
    }

    Result<> parse(Piece &piece, RowBlock &rows) const override
    {
        RecordParser parser(m_sheet, piece);
        SheetRows sheetRows(m_workbook, m_strings, parser, rows, piece.recordsBefore);
        return parser.forEachRecord([&](pugi::xml_node row) { return sheetRows.add(row); });
    }

    QString otherTables() const override
    {
        if (m_workbook.sheetNames.size() < 2)
            return {};
        return Tr::tr("If another sheet is meant, name it with \"sheet\" (--sheet): %1.")
            .arg(listSheets(m_workbook.sheetNames));
    }

private:
    Workbook m_workbook;
    XmlText m_sheet;
    const Reading &m_reading;
    SharedStrings m_strings;
};

} // namespace

Result<std::unique_ptr<TableReader>> openXlsx(const QMap<QString, Source> &parts, const QString &sheet,
                                              Reading &reading)
{
    Workbook workbook = TRY(Workbook::open(parts, sheet));
    XmlText text = TRY(XmlText::open(workbook.sheet, {}));
    text.text.setPartName(Tr::tr("the sheet's XML"));
    auto reader = std::make_unique<XlsxReader>(std::move(workbook), std::move(text), reading);
    reading.beginPass(0.3);
    TRY(reader->readStrings());
    return reader;
}

} // namespace quayside::tables
