#include "tests/core/tables/table_files.h"

namespace quayside::test {

class HeaderTest : public QObject
{
    Q_OBJECT

private slots:
    void findsTheTable_data()
    {
        QTest::addColumn<QString>("content");
        QTest::newRow("title") << "Stock list\nsku,name,price\nA,tent,1\n";
        QTest::newRow("padded title") << "Stock list,,\n,,\nsku,name,price\nA,tent,1\n";
        QTest::newRow("label and value") << "Supplier,Acme\nCurrency,EUR\nsku,name,price\nA,tent,1\n";
        QTest::newRow("title as wide as the table") << "Acme,Prices,01.02.2026\n\nsku,name,price\nA,tent,1\n";
        QTest::newRow("title over a dated label") << "Price list,,\nValid from,01.01.2026,\nsku,name,price\nA,tent,1\n";
        QTest::newRow("remarks") << "# Exported: today, at noon, by hand\nsku,name,price\nA,tent,1\n";
        QTest::newRow("group names") << "Article,,Money\nsku,name,price\nA,tent,1\n";
        QTest::newRow("margins") << ",,,,\n,sku,name,price,\n,A,tent,1,\n,,,,\n";
        QTest::newRow("empty rows") << "\n\nsku,name,price\n   \n,,\nA,tent,1\n\n";
        QTest::newRow("delimiter after each row") << "sku,name,price\nA,tent,1,\n";
    }

    void findsTheTable()
    {
        QFETCH(const QString, content);
        QCOMPARE(convert("stock.csv", content.toUtf8()).text(), "sku,name,price\nA,tent,1\n");
    }

    void keepsAHeaderWithUnnamedColumns()
    {
        QCOMPARE(convert("a.csv", ",name,price\n0,tent,1\n1,peg,2\n").text(),
                 "column_1,name,price\n0,tent,1\n1,peg,2\n");
        QCOMPARE(convert("a.csv", "sku,,name\nA,x,tent\nB,y,peg\n").text(), "sku,column_2,name\nA,x,tent\nB,y,peg\n");
    }

    void takesHeadingsThatAreNumbers()
    {
        QCOMPARE(convert("a.csv", "Sizes\nsku,38,40\nA,1,2\n").text(), "sku,38,40\nA,1,2\n");
    }

    void obeysHeaderRow()
    {
        const QByteArray content = "Article,Money\n\nsku,price\nA,1\n";
        QCOMPARE(convert("a.csv", content, {.headerRow = 3}).text(), "sku,price\nA,1\n");
        QVERIFY_CONTAINS(convert("a.csv", content, {.headerRow = 2}).error, "row 2: \"header_row\" names this row");
    }

    void picksAndOrdersColumns()
    {
        const TableOptions options{.columns = {{"price"}, {"sku", {"Article No"}}, {"unit_size"}, {"colour"}}};
        QCOMPARE(convert("a.csv", "a,b,c,d\n ARTICLE  no ,name,Price,Unit Size\nA,tent,1,2\n", options).text(),
                 "price,sku,unit_size,colour\n1,A,2,\n");
    }

    void findsTheFirstColumnBehindAByteOrderMark()
    {
        const TableOptions options{.columns = {{.name = "sku", .required = true}}};
        QCOMPARE(convert("a.csv", "\ufeff\"sku\",price\n0017,1\n", options).text(), "sku\n0017\n");
    }

    void namesAMissingColumn()
    {
        const TableOptions options{.columns = {{.name = "sku", .required = true}, {"price"}}};
        QVERIFY_CONTAINS(convert("a.csv", "article,price\n", options).error,
                         "a.csv: A required column is missing: \"sku\". The file's headings are: article, price");
        QVERIFY_CONTAINS(convert("a.csv", "a,b\n1,2\n", {.columns = {{"sku"}}}).error, "None of the columns");
        QVERIFY_CONTAINS(convert("a.csv", "a,b\n1,2\n", {.key = "sku"}).error, "\"sku\", which \"key\" names");
        QVERIFY_CONTAINS(convert("a.csv", "", options).error, "empty, without even a header. It must have: \"sku\"");
    }

    void doesNotChooseBetweenEqualHeadings()
    {
        QVERIFY_CONTAINS(convert("a.csv", "price,sku,price\n1,A,2\n", {.columns = {{"price"}}}).error,
                         "either \"price\" (column A) or \"price\" (column C)");
    }
};

QUAYSIDE_TEST(HeaderTest)

} // namespace quayside::test

#include "header_test.moc"
