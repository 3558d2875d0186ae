#include "tests/core/tables/table_files.h"

namespace quayside::test {
namespace {

using Grid = QList<QStringList>;

int anyBetween(int low, int high)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

template <typename T>
T anyOf(const QList<T> &choices)
{
    return choices[anyBetween(0, int(choices.size()) - 1)];
}

/// A header, and rows of text that is awkward in one format or another. The first column is never empty.
Grid anyGrid()
{
    static const QStringList parts{"a",  "0017",          " ", ",",  ";",   "\t",   "|",     "\"",  "\"\"",
                                   "\n", "\r\n",          "é", "🏕", "<p>", "</p>", "&amp;", "]]>", "_x000D_",
                                   "'",  QString(70, 'w')};
    Grid grid(anyBetween(1, 12));
    const int width = anyBetween(2, 5);
    for (qsizetype row = 0; row < grid.size(); ++row) {
        for (int column = 0; column < width; ++column) {
            QString cell;
            for (int count = row == 0 ? 0 : anyBetween(0, 4); count > 0; --count)
                cell += anyOf(parts);
            cell = cell.trimmed();
            grid[row].append(row == 0 ? u"h%1"_s.arg(column) : column == 0 && cell.isEmpty() ? "k" : cell);
        }
    }
    return grid;
}

QString csvCell(QString cell, QChar delimiter, bool alwaysQuoted)
{
    const bool needsQuotes = cell.contains(delimiter) || cell.contains('"') || cell.contains('\n');
    return needsQuotes || alwaysQuoted ? '"' + cell.replace("\"", "\"\"") + '"' : cell;
}

QString cleanCsvOf(const Grid &grid)
{
    QString csv;
    for (QStringList row : grid) {
        for (QString &cell : row)
            cell = csvCell(cell, ',', false);
        csv += row.join(',') + '\n';
    }
    return csv;
}

QString anyCsvOf(const Grid &grid)
{
    const auto delimiter = anyOf<QChar>({',', ';', '\t', '|'});
    const auto lineEnd = anyOf<QString>({"\n", "\r\n", "\r"});
    const bool alwaysQuoted = anyBetween(0, 3) == 0;
    QString csv = anyOf<QString>({"", "", "sep=" + QString(delimiter) + lineEnd, "Stock list" + lineEnd + lineEnd});
    for (QStringList row : grid) {
        for (QString &cell : row) {
            const bool mayStayStray = !cell.startsWith('"') && !cell.contains(delimiter) && !cell.contains('\n');
            if (alwaysQuoted || !mayStayStray || anyBetween(0, 1))
                cell = csvCell(cell, delimiter, alwaysQuoted);
        }
        csv += row.join(delimiter) + lineEnd.repeated(anyOf<int>({1, 1, 2}));
    }
    return anyBetween(0, 1) ? csv : csv.chopped(lineEnd.size());
}

QString escapedForXml(const QString &text)
{
    return text.toHtmlEscaped().replace('\r', "&#13;").replace('\n', "&#10;").replace('\t', "&#x9;");
}

QString anyXmlOf(const Grid &grid)
{
    const bool asAttributes = anyBetween(0, 1);
    QString xml = "<?xml version='1.0'?><!DOCTYPE r [<!-- > -->]><r><about>p</about>";
    for (const QStringList &row : grid.mid(1)) {
        QString fields;
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString &cell = row[column];
            const bool asCdata = !asAttributes && !cell.contains("]]>") && !cell.contains('\r') && anyBetween(0, 1);
            fields += (asAttributes ? u" %1=\"%2\""_s : u"\n<%1>%2</%1>"_s)
                          .arg(grid[0][column], asCdata ? "<![CDATA[" + cell + "]]>" : escapedForXml(cell));
        }
        xml += (asAttributes ? "<p" + fields + "/>" : "<p>" + fields + "</p >")
               + anyOf<QString>({"", "\r\n", "<!-- <p> -->"});
    }
    return xml + "</r>";
}

QByteArray anyWorkbookOf(const Grid &grid)
{
    TestWorkbook workbook;
    int strings = 0;
    for (const QStringList &row : grid) {
        workbook.rows += "<row>";
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QByteArray text = "<t>" + escapedForXml(row[column]).replace("_x", "_x005F_x").toUtf8() + "</t>";
            const QByteArray start = "<c r='" + QByteArray(1, char('A' + column)) + "1'";
            if (row[column].isEmpty() && anyBetween(0, 1))
                continue;
            if (anyBetween(0, 1)) {
                workbook.rows += start + " t='inlineStr'><is>" + text + "</is></c>";
            } else {
                workbook.rows += start + " t='s'><v>" + QByteArray::number(strings++) + "</v></c>";
                workbook.strings += "<si>" + (anyBetween(0, 1) ? text : "<r>" + text + "</r>") + "</si>";
            }
        }
        workbook.rows += "</row>";
    }
    return workbook.file();
}

QByteArray inAnyEncoding(const QString &text)
{
    if (anyBetween(0, 1))
        return text.toUtf8();
    const auto encoding = anyOf(QList{QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE});
    return QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text);
}

/// In any archive or none, and cut into pieces of any size.
void assertReadsAs(const Grid &grid, const QByteArray &name, const QByteArray &content,
                   const TableOptions &options = {})
{
    const auto [packedName, packed] =
        anyOf(Entries{{name, content}, {name + ".gz", gzipped(content)}, {"a.zip", zipped({{name, content}})}});
    RC_LOG() << content.toPercentEncoding(" ,;|\"<>/='").toStdString();
    const size_t pieceBytes = anyOf<int>({0, anyBetween(1, 16), anyBetween(17, 200)});
    RC_ASSERT(convert(packedName, packed, options, pieceBytes).text().toStdString() == cleanCsvOf(grid).toStdString());
}

} // namespace

class RoundTripTest : public QObject
{
    Q_OBJECT

private slots:
    void aTableSurvivesEveryCsvDialect()
    {
        QVERIFY(rc::check([] {
            const Grid grid = anyGrid();
            assertReadsAs(grid, "a.csv", inAnyEncoding(anyCsvOf(grid)));
        }));
    }

    void aTableSurvivesXml()
    {
        QVERIFY(rc::check([] {
            const Grid grid = anyGrid();
            RC_PRE(grid.size() > 2);
            assertReadsAs(grid, "a.xml", inAnyEncoding(anyXmlOf(grid)), {.record = anyOf<QString>({"", "r.p"})});
        }));
    }

    void aTableSurvivesAWorkbook()
    {
        QVERIFY(rc::check([] {
            const Grid grid = anyGrid();
            assertReadsAs(grid, "a.xlsx", anyWorkbookOf(grid));
        }));
    }

    void anyTextReadsAlikeInPiecesOfAnySize()
    {
        QVERIFY(rc::check([] {
            const auto text = *rc::gen::container<std::string>(rc::gen::elementOf(std::string("aa ,,\"\"\n\r\\")));
            const auto read = [&](size_t pieceBytes) {
                const TableOptions options{.raw = true, .delimiter = ','};
                return convert("a.csv", QByteArray::fromStdString(text), options, pieceBytes).text().toStdString();
            };
            const std::string whole = read(0);
            for (size_t pieceBytes = 1; pieceBytes <= 9; ++pieceBytes)
                RC_ASSERT(read(pieceBytes) == whole);
        }));
    }

    void xmlCutAnywhereIsRefused()
    {
        QVERIFY(rc::check([] {
            const QByteArray xml = anyXmlOf(anyGrid()).toUtf8();
            const QByteArray start = xml.left(anyBetween(0, int(xml.size()) - 1));
            RC_ASSERT(!convert("a.xml", start, {.record = "r.p"}, anyBetween(0, 50)).error.isEmpty());
        }));
    }
};

QUAYSIDE_TEST(RoundTripTest)

} // namespace quayside::test

#include "round_trip_test.moc"
