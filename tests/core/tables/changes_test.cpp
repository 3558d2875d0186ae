#include "core/tables/changes.h"
#include "tests/support/test.h"

#include <ranges>

namespace quayside::test {

/// One brand's uploads, each compared with those before it.
class UploadHistory
{
public:
    QString full(const QByteArray &csv, const QList<QByteArray> &setAside = {}) { return upload(csv, true, setAside); }
    QString partial(const QByteArray &csv) { return upload(csv, false, {}); }

    QString key = "sku";
    ChangeCounts counts;

private:
    QString upload(const QByteArray &csv, bool full, const QList<QByteArray> &setAside)
    {
        const Comparison comparison{m_folder.filePath("clean"),
                                    m_baseline,
                                    key,
                                    full,
                                    setAside,
                                    m_folder.filePath("changes"),
                                    m_folder.filePath(QString::number(++m_uploads))};
        writeFile(comparison.cleanPath, csv);
        counts = must(findChanges(comparison, CancelToken()));
        m_baseline = comparison.nextBaselinePath;
        return readFile(comparison.changesPath);
    }

    QTemporaryDir m_folder;
    QString m_baseline;
    int m_uploads = 0;
};

class ChangesTest : public QObject
{
    Q_OBJECT

private slots:
    void listsAddedChangedAndRemovedRows()
    {
        UploadHistory history;
        QCOMPARE(history.full("sku,n\nA,1\nB,2\nC,\"x,y\"\n"), "change,sku,n\nadded,A,1\nadded,B,2\nadded,C,\"x,y\"\n");
        QCOMPARE(history.full("sku,n\nD,4\nB,5\nA,1\n"), "change,sku,n\nadded,D,4\nchanged,B,5\nremoved,C,\"x,y\"\n");
        QCOMPARE(QList({history.counts.added, history.counts.changed, history.counts.removed}),
                 QList<qint64>({1, 1, 1}));
        QCOMPARE(history.full(""), "change,sku,n\nremoved,D,4\nremoved,B,5\nremoved,A,1\n");
    }

    void appliesPartialUploadsToTheBaseline()
    {
        UploadHistory history;
        history.full("sku,name,n\nA,tent,1\nB,peg,2\n");
        QCOMPARE(history.partial("n,sku\n7,A\n3,C\n"), "change,n,sku\nchanged,7,A\nadded,3,C\n");
        QCOMPARE(history.full("sku,name,n\nA,tent,7\nB,peg,2\n"), "change,sku,name,n\nremoved,C,,3\n");
    }

    void comparesColumnsByName()
    {
        UploadHistory history;
        history.full("sku,a,b\nA,1,\nB,1,2\n");
        QCOMPARE(history.full("B,SKU,a,new\n,A,1,\n2,B,1,\n"), "change,B,SKU,a,new\n");
        QCOMPARE(history.full("sku,a\nA,1\nB,1\n"), "change,sku,a\nchanged,B,1\n");
    }

    void neverRemovesARowThatWasSetAside()
    {
        UploadHistory history;
        history.full("sku,n\nA,1\nB,2\nC,3\n");
        QCOMPARE(history.full("sku,n\nA,1\n", {"B"}), "change,sku,n\nremoved,C,3\n");
        QCOMPARE(history.full("sku,n\nA,1\n", {""}), "change,sku,n\n");
        QCOMPARE(history.counts.removalsWithheld, 1);
        QCOMPARE(history.full("sku,n\nA,1\nB,2\n"), "change,sku,n\n");
    }

    void reportsRepeatedKeysAndTakesTheLastRow()
    {
        UploadHistory history;
        const QByteArray csv = "sku,n\nA,1\nB,2\nA,3\nA,4\n";
        QCOMPARE(history.full(csv), "change,sku,n\nadded,B,2\nadded,A,4\n");
        QCOMPARE(history.counts.repeatedKeys, 1);
        QCOMPARE(history.counts.repeatedKeySample, QStringList{"A"});
        QCOMPARE(history.full(csv), "change,sku,n\n");
    }

    void startsAfreshWithAKeyThatTheBaselineLacks()
    {
        UploadHistory history;
        history.full("sku,n\nA,1\n");
        history.key = "ean";
        QCOMPARE(history.full("ean,n\n1,1\n"), "change,ean,n\nadded,1,1\n");
    }

    void neverTakesAnUnreadableFileForNoChange()
    {
        const QTemporaryDir folder;
        const Comparison comparison{folder.filePath("clean"),   folder.filePath("baseline"), "sku", true, {},
                                    folder.filePath("changes"), folder.filePath("next")};
        writeFile(comparison.cleanPath, "sku,n\nA,1\n");
        QVERIFY_CONTAINS(errorOf(findChanges(comparison, CancelToken())), "baseline: The file cannot be read");

        writeFile(comparison.baselinePath, "sku,n\nA,1\n");
        writeFile(comparison.cleanPath, "sku,n\nA,\"1");
        QVERIFY_CONTAINS(errorOf(findChanges(comparison, CancelToken())), "never closed");
        QCOMPARE(readFile(comparison.baselinePath), "sku,n\nA,1\n");
        QVERIFY(!QFile::exists(comparison.nextBaselinePath));
    }

    void handlesUploadsOfManyPieces()
    {
        const auto rows = [](int first, int last, int changedEvery) {
            QByteArray csv = "sku,n\n";
            for (int key = first; key <= last; ++key)
                csv += QByteArray::number(key) + (key % changedEvery == 0 ? ",changed\n" : ",as before\n");
            return csv;
        };
        UploadHistory history;
        history.full(rows(1, 60'000, 100'000));
        history.full(rows(101, 60'050, 1'000));
        QCOMPARE(QList({history.counts.added, history.counts.changed, history.counts.removed}),
                 QList<qint64>({50, 60, 100}));
    }

    void agreesWithAMapOverAnyHistory()
    {
        using Rows = std::map<quint8, bool>;
        QVERIFY(rc::check([](const std::vector<std::pair<bool, Rows>> &uploads) {
            UploadHistory history;
            Rows shop;
            for (const auto &[full, rows] : uploads | std::views::take(4)) {
                QByteArray csv = "sku,n\n";
                ChangeCounts expected;
                for (const auto &[key, value] : rows) {
                    csv += QByteArray::number(key) + (value ? ",1\n" : ",0\n");
                    expected.added += !shop.contains(key);
                    expected.changed += shop.contains(key) && shop[key] != value;
                    shop[key] = value;
                }
                if (full) {
                    expected.removed = qint64(shop.size() - rows.size());
                    shop = rows;
                }
                full ? history.full(csv) : history.partial(csv);
                RC_ASSERT(history.counts.added == expected.added);
                RC_ASSERT(history.counts.changed == expected.changed);
                RC_ASSERT(history.counts.removed == expected.removed);
            }
        }));
    }
};

QUAYSIDE_TEST(ChangesTest)

} // namespace quayside::test

#include "changes_test.moc"
