#include "tests/core/tables/table_files.h"

namespace quayside::test {

class CsvTest : public QObject
{
    Q_OBJECT

    static QString clean(const QByteArray &content, const TableOptions &options = {})
    {
        return convert("stock.csv", content, options).text();
    }

private slots:
    void findsTheDelimiter()
    {
        QCOMPARE(clean("sku;price\nA;1,5\nB;2,5\n"), "sku,price\nA,\"1,5\"\nB,\"2,5\"\n");
        QCOMPARE(clean("sku\tname\nA\tred; blue, green\n"), "sku,name\nA,\"red; blue, green\"\n");
        QCOMPARE(clean("sku|name\nA|tent\n"), "sku,name\nA,tent\n");
        QCOMPARE(clean("sku,tags\nA,x|y|z\nB,x|y|z\n"), "sku,tags\nA,x|y|z\nB,x|y|z\n");
        QCOMPARE(clean("sku;price, EUR\nA;1,5\n"), "sku,\"price, EUR\"\nA,\"1,5\"\n");
        QCOMPARE(clean("Prices, March\nAcme, Inc.\nsku;price\nA;1,5\n"), "sku,price\nA,\"1,5\"\n");
    }

    void findsTheDelimiterBelowTitlesThatHoldAnother()
    {
        const QByteArray rows = QByteArray("A;1,5\n").repeated(50);
        QVERIFY(clean("Prices, March\nAcme, Inc.\nsku;price\n" + rows).startsWith("sku,price\nA,\"1,5\"\n"));
        QCOMPARE(clean("a,b\n1,\"x\np\tq\nr\ts\"\n"), "a,b\n1,\"x\np\tq\nr\ts\"\n");
    }

    void keepsOneColumnWhole()
    {
        QCOMPARE(clean("name\nred;blue\ngreen\n"), "name\nred;blue\ngreen\n");
        QCOMPARE(convert("stock.tsv", "name\nred\nblue, green\n").text(), "name\nred\n\"blue, green\"\n");
        QVERIFY_CONTAINS(clean("price\n1,5\n2,5\n"), "row 2, column B: \"5\" stands under no heading");
    }

    void obeysANamedDelimiter()
    {
        QCOMPARE(clean("sep=;\r\na,b;c\r\n1,2;3\r\n"), "\"a,b\",c\n\"1,2\",3\n");
        QCOMPARE(clean("\"sep=|\"\na|b\n"), "a,b\n");
        QCOMPARE(clean("a;b,c\n1;2,3\n", {.delimiter = ','}), "a;b,c\n1;2,3\n");
    }

    void readsAnyLineEnd()
    {
        QCOMPARE(clean("a,b\r1,2\r\n3,4\n5,6"), "a,b\n1,2\n3,4\n5,6\n");
        QCOMPARE(clean("a,b\r\n1,2\r\n\x1a"), "a,b\n1,2\n");
        QCOMPARE(clean("a,b\r\n\"x\r\ny\",2\r\n"), "a,b\n\"x\r\ny\",2\n");
    }

    void keepsStrayQuotes()
    {
        QCOMPARE(clean("a,b\n15\" screen,1\n17\" screen,2\n"), "a,b\n\"15\"\" screen\",1\n\"17\"\" screen\",2\n");
        QCOMPARE(clean("a,b\n\"Alpine\" tent,1\n"), "a,b\n\"\"\"Alpine\"\" tent\",1\n");
    }

    void trimsCells() { QCOMPARE(clean("a, b \n\u00a0x\u00a0, \"y, z\" \n"), "a,b\nx,\"y, z\"\n"); }

    void refusesAQuoteThatSwallowsRows()
    {
        QVERIFY_CONTAINS(clean("a,b\n1,\"open\n2,x\n3,\"y\"\n"), "stock.csv, line 2: A quote opens here, and text");
    }

    void refusesQuotesEscapedWithABackslash()
    {
        QVERIFY_CONTAINS(clean("a,b\n\"15\\\" screen\",1\n"), "line 2: A quote opens here, and text");
        QCOMPARE(clean("a,b\n\"C:\\\",1\n"), "a,b\nC:\\,1\n");
    }

    void refusesAFileCutShort()
    {
        QVERIFY_CONTAINS(clean("a,b\n1,2\n3,\"half"), "line 3: A quote opens here and is never closed");
        QVERIFY_CONTAINS(clean("a,b,c\n1,2,3\n4,5"), "row 3: The file is cut short");
        QCOMPARE(clean("a,b,c\n1,2,3\n4,5", {.raw = true}), "a,b,c\n1,2,3\n4,5\n");
        QCOMPARE(clean("a,b,c\n1,2,3\n4,5\n"), "a,b,c\n1,2,3\n4,5,\n");
        QCOMPARE(clean("a,b,c\n1,2\n4,5"), "a,b,c\n1,2,\n4,5,\n");
    }

    void refusesShiftedCells()
    {
        QVERIFY_CONTAINS(clean("sku,name,price\nA,\"two\nlines\",1\n\nB,red, large,2\n"), "row 4, column D: \"2\"");
        QVERIFY_CONTAINS(clean("sku,price,note\nA,1,5,\nB,2,\n"), "row 2, column D: The row has more cells");
        QCOMPARE(clean("sku,note\nA,,\nB,x,\n"), "sku,note\nA,\nB,x\n");
        QCOMPARE(clean("sku,price\nA,1,,\nB,2\nC,3\n"), "sku,price\nA,1\nB,2\nC,3\n");
    }

    void decodesWhatAMarkOrSettingNames()
    {
        const auto encoded = [](QStringConverter::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(u"name\tprice\nCafé 🏕\t1\n");
        };
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE, QStringConverter::Utf32LE})
            QCOMPARE(clean(encoded(encoding), {.encoding = "windows-1252"}), "name,price\nCafé 🏕,1\n");
        QCOMPARE(clean("name\nCaf\xe9 \x80\n", {.encoding = "windows-1252"}), "name\nCafé €\n");
    }

    void namesTheLineOfBytesItCannotDecode()
    {
        QVERIFY_CONTAINS(clean("name\r\ntent\r\nCaf\xe9\r\n"),
                         "stock.csv, line 3: It holds bytes that are not UTF-8 text. Set \"encoding\"");
        QVERIFY_CONTAINS(clean("a\nb\n\x81\x7f\nc\n", {.encoding = "Shift_JIS"}), "line 3: It holds bytes");
        QVERIFY_CONTAINS(clean(QByteArray("a\0,\0b\0", 6)), "line 1: It holds a NUL byte");
        QVERIFY_CONTAINS(clean("a\n", {.encoding = "klingon"}), "\"klingon\" is unknown");
    }

    void takesAnEmptyTable()
    {
        QCOMPARE(clean(""), "");
        QCOMPARE(clean("\n;;\n"), "");
        QCOMPARE(clean("sku,price"), "sku,price\n");
        QCOMPARE(convert("stock.csv", "sku,price\n").summary.rows, 0);
    }
};

QUAYSIDE_TEST(CsvTest)

} // namespace quayside::test

#include "csv_test.moc"
