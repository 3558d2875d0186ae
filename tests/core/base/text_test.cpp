#include "tests/support/test.h"

namespace quayside::test {

class TextTest : public QObject
{
    Q_OBJECT

private slots:
    void findsTheWordThatWasMeant()
    {
        QCOMPARE(nearestWord("concurency", {"command", "concurrency", "attempts"}), "concurrency");
        QCOMPARE(nearestWord("URL", {"key", "url"}), "url");
        QCOMPARE(nearestWord("anything", {}), "");
    }

    void takesTheEndOfOutput()
    {
        QCOMPARE(lastLines("one\ntwo\nthree\n", 2), "two\nthree");
        QCOMPARE(lastLines("one", 5), "one");
    }
};

QUAYSIDE_TEST(TextTest)

} // namespace quayside::test

#include "text_test.moc"
