#include "tests/core/tables/table_files.h"

namespace quayside::test {

class ArchiveTest : public QObject
{
    Q_OBJECT

    const QByteArray m_csv = "sku,price\nA,1\n";

private slots:
    void readsEachFormatInsideEither()
    {
        const Entries files{
            {"a.csv", m_csv},
            {"a.xml", "<r><p sku='A' price='1'/></r>"},
            {"a.xlsx", TestWorkbook{.rows = "<row><c t='str'><v>sku</v></c><c t='str'><v>price</v></c></row>"
                                            "<row><c t='str'><v>A</v></c><c><v>1</v></c></row>"}
                           .file()}};
        for (const auto &[name, content] : files) {
            QCOMPARE(convert(name + ".gz", gzipped(content)).text(), m_csv);
            QCOMPARE(convert("a.zip", zipped({{"out/" + name, content}})).text(), m_csv);
        }
    }

    void readsJoinedGzipFiles()
    {
        QCOMPARE(convert("a.csv.gz", gzipped("sku,price\n") + gzipped("A,1\n")).text(), m_csv);
    }

    void passesOverLitter()
    {
        const QByteArray zip =
            zipped({{"__MACOSX/._a.csv", "x"}, {"a.csv", m_csv}, {"readme.txt", "x"}, {"logo.png", "x"}});
        QCOMPARE(convert("a.zip", zip).text(), m_csv);
    }

    void wantsExactlyOneTable()
    {
        QVERIFY_CONTAINS(convert("a.zip", zipped({{"a.csv", m_csv}, {"b.xml", ""}})).error,
                         "several tables (a.csv, b.xml)");
        QVERIFY_CONTAINS(convert("a.zip", zipped({{"logo.png", "x"}})).error, "holds no CSV, XML or XLSX");
        QVERIFY_CONTAINS(convert("a.zip", m_csv).error, "is not one");
    }

    void refusesAnArchiveCutAnywhere()
    {
        for (const auto &[name, archive] :
             Entries{{"a.csv.gz", gzipped(m_csv)}, {"a.zip", zipped({{"a.csv", m_csv}})}}) {
            for (qsizetype size = 4; size < archive.size(); ++size)
                QVERIFY_CONTAINS(convert(name, archive.left(size)).error, "cut short");
        }
    }

    void refusesAWrongChecksumOrAPassword()
    {
        const auto withBitFlipped = [](QByteArray bytes, qsizetype offset) {
            bytes[offset] = char(bytes[offset] ^ 1);
            return bytes;
        };
        const QByteArray zip = zipped({{"a.csv", m_csv}});
        QVERIFY_CONTAINS(convert("a.zip", withBitFlipped(zip, zip.indexOf("PK\x01\x02") + 16)).error, "damaged");
        QVERIFY_CONTAINS(convert("a.zip", withBitFlipped(zip, 6)).error, "password");
    }

    void tellsTheFormat()
    {
        QCOMPARE(formatOfName("Stock.TSV"), TableFormat::Csv);
        QCOMPARE(formatOfName("stock.xml.gz"), TableFormat::Xml);
        QCOMPARE(formatOfName("stock.zip"), std::nullopt);
        const QTemporaryDir folder;
        const auto formatOfZip = [&](const Entries &entries) {
            writeFile(folder.filePath("a.zip"), zipped(entries));
            return must(formatOfFile(folder.filePath("a.zip")));
        };
        QCOMPARE(formatOfZip({{"a.xml", "<r/>"}}), TableFormat::Xml);
        QCOMPARE(formatOfZip({{"logo.png", "x"}}), std::nullopt);
    }
};

QUAYSIDE_TEST(ArchiveTest)

} // namespace quayside::test

#include "archive_test.moc"
