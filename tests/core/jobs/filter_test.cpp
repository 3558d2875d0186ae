#include "core/jobs/search/job_filter.h"
#include "tests/support/test.h"

using namespace quayside;
using namespace quayside::test;

class FilterTest : public QObject
{
    Q_OBJECT

private slots:
    void aValueKeepsEachKindOfSpace()
    {
        for (const QString &value : {u"a b"_s, u"a\tb"_s, u"a\u00a0b"_s}) {
            const JobFilter filter{.fields = {{"name", value}}};
            QVERIFY(must(JobFilter::parse(filter.text(), {})) == filter);
        }
    }
};

QUAYSIDE_TEST(FilterTest)
#include "filter_test.moc"
