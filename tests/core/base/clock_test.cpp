#include "core/base/clock.h"
#include "tests/support/test.h"

namespace quayside::test {

class ClockTest : public QObject
{
    Q_OBJECT

private slots:
    void isoTextIsThatOfQt()
    {
        QVERIFY(rc::check([] {
            const Instant time(Duration(*rc::gen::resize(100, rc::gen::inRange<qint64>(-1e12, 9e12))));
            RC_ASSERT(toIsoText(time) == toDateTime(time).toString(Qt::ISODateWithMs));
        }));
    }

    void readsDurations()
    {
        QCOMPARE(must(parseDuration("250ms")), 250ms);
        QCOMPARE(must(parseDuration("7d")), 168h);
        QCOMPARE(must(parseDuration("1h 30M")), 90min);
        QCOMPARE(must(parseDuration("1.5s")), 1500ms);
    }

    void refusesWhatIsNotADuration()
    {
        for (const char *text : {"", "30", "s", "-5s", "5 minutes", "5s!", "x5s"})
            QVERIFY_CONTAINS(errorOf(parseDuration(text)), "is not a duration");
        QVERIFY_CONTAINS(errorOf(parseDuration("99999999999999999999d")), "100 years");
    }

    void aWrittenDurationReadsBackWithinItsSecondUnit()
    {
        QVERIFY(rc::check([] {
            const Duration duration(*rc::gen::inRange<qint64>(0, 1LL << *rc::gen::inRange(1, 36)));
            const Duration read = must(parseDuration(formatDuration(duration)));
            RC_ASSERT(read <= duration && duration - read <= duration / 24);
        }));
    }
};

QUAYSIDE_TEST(ClockTest)

} // namespace quayside::test

#include "clock_test.moc"
