#include "tests/core/tables/table_files.h"

namespace quayside::test {

class ConversionTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    /// Larger than a preview reads, and broken at its very end.
    Conversion longFile(const QString &name, const QByteArray &start, const QByteArray &row, const QByteArray &end)
    {
        writeFile(m_folder.filePath(name), start + row.repeated(6'000'000 / row.size()) + end);
        return {.path = m_folder.filePath(name)};
    }

private slots:
    void reportsRisingProgressOnTheCallingThread()
    {
        Conversion conversion = longFile("a.xml", "<r>", "<p a='1.5'/>", "</r>");
        conversion.options.columns = {{"a", {}, ColumnType::Decimal}};
        QList<double> steps;
        QSet<QThread *> threads;
        conversion.onProgress = [&](double share) {
            steps.append(share);
            threads.insert(QThread::currentThread());
        };
        QBuffer out;
        out.open(QIODevice::WriteOnly);
        QCOMPARE(must(convertTable(conversion, out, CancelToken())).rows, 500'000);
        QVERIFY(steps.size() > 3 && std::ranges::is_sorted(steps));
        QCOMPARE(steps.back(), 1.0);
        QCOMPARE(threads, QSet{QThread::currentThread()});
    }

    void stopsWhenCancelled()
    {
        CancelToken cancel;
        Conversion conversion = longFile("a.csv", "a\n", "1\n", "");
        conversion.onProgress = [&](double share) {
            if (share > 0)
                cancel.cancel(CancelReason::Requested);
        };
        QBuffer out;
        out.open(QIODevice::WriteOnly);
        QCOMPARE(convertTable(conversion, out, cancel).error().kind, ErrorKind::Cancelled);
        QVERIFY(out.size() < 1'000'000);
    }

    void blamesTheDiskOnlyForItsOwnFaults()
    {
        QBuffer out;
        out.open(QIODevice::WriteOnly);
        QCOMPARE(convertTable({.path = m_folder.filePath("none.csv")}, out, CancelToken()).error().kind,
                 ErrorKind::Transient);
        QCOMPARE(convertTable(longFile("a.csv", "a\n", "1\n", "\""), out, CancelToken()).error().kind,
                 ErrorKind::Permanent);
        out.close();
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("device not open"));
        QCOMPARE(convertTable({.path = m_folder.filePath("a.csv")}, out, CancelToken()).error().kind,
                 ErrorKind::Transient);
    }

    void previewsOnlyTheStart()
    {
        Conversion csv = longFile("a.csv", "Stock\nsku;price\nA;x\n", "B;1,50\n", "\"");
        csv.options.columns = {{"price", {}, ColumnType::Decimal}};
        const TablePreview preview = must(previewTable(csv, 2, CancelToken()));
        QCOMPARE(preview.raw, QList<QStringList>({{"Stock"}, {"sku", "price"}}));
        QCOMPARE(preview.clean, QList<QStringList>({{"price"}, {"1.5"}, {"1.5"}}));
        QVERIFY_CONTAINS(preview.problem, "row 3, column \"price\"");

        const Conversion xml = longFile("a.xml", "<r>", "<p a='1'/>", "<p");
        QCOMPARE(must(previewTable(xml, 1, CancelToken())).clean, QList<QStringList>({{"a"}, {"1"}}));
    }

    void previewsTheCellsOfAFileThatFitsNoColumns()
    {
        Conversion conversion = longFile("a.csv", "a\n", "1\n", "");
        conversion.options.key = "sku";
        const TablePreview preview = must(previewTable(conversion, 1, CancelToken()));
        QCOMPARE(preview.raw, QList<QStringList>({{"a"}}));
        QVERIFY(preview.clean.isEmpty());
        QVERIFY_CONTAINS(preview.problem, "\"sku\"");
    }
};

QUAYSIDE_TEST(ConversionTest)

} // namespace quayside::test

#include "conversion_test.moc"
