#include "tests/core/tables/table_files.h"

namespace quayside::test {

class XlsxTest : public QObject
{
    Q_OBJECT

    static QString read(const TestWorkbook &workbook, const TableOptions &options = {.raw = true})
    {
        return convert("stock.xlsx", workbook.file(), options).text();
    }

    static QString shown(const QByteArray &number, const QByteArray &format, const QByteArray &properties = {})
    {
        return read({.rows = "<row><c s='1'><v>" + number + "</v></c></row>",
                     .formats = {format},
                     .properties = properties})
            .trimmed();
    }

    /// A column "v" of one cell.
    static QString typed(ColumnType type, const QByteArray &cell)
    {
        return read({.rows = "<row><c t='str'><v>v</v></c></row><row r='7'>" + cell + "</row>"},
                    {.columns = {{"v", {}, type}}});
    }

private slots:
    void readsEveryKindOfText()
    {
        QCOMPARE(
            read({.rows =
                      "<row><c t='s'><v>1</v></c><c t='s'><v>2</v></c><c t='inlineStr'><is><t>a &amp; b</t></is></c>"
                      "<c t='str'><f>A1</f><v>cached</v></c><c t='b'><v>1</v></c><c t='e'><v>#N/A</v></c></row>",
                  .strings =
                      "<si/><si><r><t>big</t></r><r><rPr/><t> </t></r><r><t>tent</t></r><rPh><t>guide</t></rPh></si>"
                      "<si><t>a_x0009_b_x005F_x000D__xD83C__xDFD5__x</t></si>"}),
            "big tent,a\tb_x000D_🏕_x,a & b,cached,true,#N/A\n");
    }

    void placesSparseAndImplicitCells()
    {
        QCOMPARE(read({.rows = "<row r='2'><c r='B2'><v>1</v></c><c><v>2</v></c><c r='XFD2' s='1'/></row>"
                               "<row/><row><c/><c><v>3</v></c></row>"}),
                 ",1,2\n,3,\n");
    }

    void spellsNumbersInFull()
    {
        QCOMPARE(shown("0.14329266500000001", "General"), "0.143292665");
        QCOMPARE(shown("4.006381333931E+12", "11"), "4006381333931");
        QCOMPARE(shown("-1.5E-7", "0.00"), "-0.00000015");
        QCOMPARE(shown("12345678901234567891", "1"), "12345678901234567891");
        for (const char *format : {"#,##0.00 [$€-407]", "0 \"days\"", "[Red]0.0\\h", "0%", "0.00 USD"})
            QCOMPARE(shown("1219.5", format), "1219.5");
    }

    void padsWithZeros()
    {
        QCOMPARE(shown("112233", "0000000"), "0112233");
        QCOMPARE(shown("17", "##0000"), "0017");
        QCOMPARE(shown("12345678", "00000"), "12345678");
        QCOMPARE(shown("12345", "000\\-0000"), "001-2345");
    }

    void readsBothDateSystems()
    {
        QCOMPARE(shown("46329", "14"), "2026-11-03");
        QCOMPARE(shown("44867", "dd\\.mm\\.yyyy", "date1904='1'"), "2026-11-03");
        QCOMPARE(shown("44867", "[$-409]mmm yy", "date1904='true'"), "2026-11-03");
        QCOMPARE(shown("46329.604166666664", "22"), "2026-11-03T14:30:00");
        QCOMPARE(shown("59", "14"), "1900-02-28");
        QCOMPARE(shown("0.5", "hh:mm:ss.00"), "12:00:00");
        QCOMPARE(shown("1.5", "[h]:mm"), "36:00:00");
    }

    void readsDatesStoredAsText()
    {
        const auto iso = [](const QByteArray &text) {
            return read({.rows = "<row><c t='d'><v>" + text + "</v></c></row>"}).trimmed();
        };
        QCOMPARE(iso("2026-11-03"), "2026-11-03");
        QCOMPARE(iso("2026-11-03T00:00:00.000Z"), "2026-11-03");
        QCOMPARE(iso("2026-11-03T15:59:59.99999979045242400"), "2026-11-03T16:00:00");
        QCOMPARE(iso("2026-11-03T23:59:59.9999"), "2026-11-04");
        QCOMPARE(iso("01:34:00.00000000000154875"), "01:34:00");
        QCOMPARE(iso("2026-11-03T10:00:00+02:00"), "2026-11-03T10:00:00+02:00");
    }

    void takesStoredNumbersAsTheyAre()
    {
        QCOMPARE(typed(ColumnType::Decimal, "<c><v>1.234</v></c>"), "v\n1.234\n");
        QVERIFY_CONTAINS(typed(ColumnType::Decimal, "<c t='str'><v>1.234</v></c>"), "two ways");
        QVERIFY_CONTAINS(typed(ColumnType::Code, "<c><v>1.23456789012345E+17</v></c>"),
                         "row 7, column \"v\": \"123456789012345000\" has lost digits");
    }

    void refusesAFormulaWithoutItsValue()
    {
        QVERIFY_CONTAINS(typed(ColumnType::Decimal, "<c><f>1+1</f><v/></c>"), "saved without its value");
        QCOMPARE(typed(ColumnType::Text, "<c t='str'><f>\"\"</f><v/></c>"), "v\n");
    }

    void choosesTheSheet()
    {
        const TestWorkbook workbook{
            .rows = "<row><c><v>1</v></c></row>",
            .sheets = "<sheet name='Chart' r:id='chart'/><sheet name='Notes' state='veryHidden' r:id='notes'/>"
                      "<sheet name='Stock' r:id='main'/>"};
        QCOMPARE(read(workbook), "1\n");
        QCOMPARE(read(workbook, {.sheet = "notes"}), "Read me\n");
        QVERIFY_CONTAINS(read(workbook, {.sheet = "Prices"}), "no sheet \"Prices\". It has: \"Notes\", \"Stock\"");
        QVERIFY_CONTAINS(read(workbook, {.columns = {{"sku"}}}),
                         "name it with \"sheet\" (--sheet): \"Notes\", \"Stock\"");
    }

    void refusesADamagedWorkbook()
    {
        QVERIFY_CONTAINS(read({.rows = "<row><c t='s'><v>3</v></c></row>"}),
                         "row 1, column A: The workbook is damaged");
        QVERIFY_CONTAINS(read({.rows = "<row><c></row>"}), "of the sheet's XML: The XML is not well-formed");
        QVERIFY_CONTAINS(convert("a.xlsx", TestWorkbook().file().chopped(30)).error, "cut short");
    }

    void namesWhatIsNoWorkbook()
    {
        const QByteArray container = QByteArray::fromHex("d0cf11e0a1b11ae1") + QByteArray(504, 0);
        const QByteArray streamName = QStringEncoder(QStringConverter::Utf16LE).encode(u"EncryptedPackage");
        QVERIFY_CONTAINS(convert("a.xls", container).error, "old Excel workbook (.xls)");
        QVERIFY_CONTAINS(convert("a.xlsx", container + streamName).error, "encrypted");
        QVERIFY_CONTAINS(convert("a.xlsx", "").error, "It is empty");
        QVERIFY_CONTAINS(convert("a.xlsx", "sku,price\n").error, "named like a workbook");
        QVERIFY_CONTAINS(convert("a.csv", "<!DOCTYPE html><html>").error, "web page");
        QVERIFY_CONTAINS(
            convert("a.xls", "<?xml version='1.0'?><?mso-application progid=\"Excel.Sheet\"?><Workbook/>").error,
            "Excel 2003 XML");
    }
};

QUAYSIDE_TEST(XlsxTest)

} // namespace quayside::test

#include "xlsx_test.moc"
