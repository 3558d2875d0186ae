#include "core/operations/jobs/job_pages.h"
#include "tests/rig/shop.h"

using namespace quayside;
using namespace quayside::test;

class SearchTest : public QObject
{
    Q_OBJECT

    static QString idsFor(Shop &shop, const QString &search)
    {
        QStringList ids;
        for (const Job &job :
             must(listJobs(shop.workspace(), must(JobFilter::parse(search, shop.clock.now())), NoLimit)))
            ids.prepend(QString::number(job.id));
        return ids.join(' ');
    }

private slots:
    void findsByWordsAndTerms()
    {
        Shop shop("[queues.a]\n[queues.b]");
        shop.push("a", "{\"sku\":\"0017\",\"name\":\"Ridge TENT\"}\n{\"sku\":17,\"to\":{\"city\":\"Bad Ems\"}}");
        shop.clock.advance(2h);
        shop.push("b", "{\"sku\":\"\\u0030017\",\"off\":\"50%\"}", {.priority = Priority::High});
        const QList<std::pair<QString, QString>> cases{{"tent ridge", "1"},
                                                       {"%", "3"},
                                                       {"payload.sku:0017", "1 3"},
                                                       {"payload.sku:17", "2"},
                                                       {"payload.to.city:\"Bad Ems\"", "2"},
                                                       {"queue:a 17", "1 2"},
                                                       {"priority:high", "3"},
                                                       {"since:1h state:waiting,done", "3"},
                                                       {"\"sku\":17", "2"}};
        for (const auto &[search, ids] : cases)
            QCOMPARE(search + " finds " + idsFor(shop, search), search + " finds " + ids);
    }

    void aFilterSurvivesBeingText()
    {
        QVERIFY(rc::check([] {
            const auto pick = [](const QStringList &values) {
                return values[*rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, values.size()))];
            };
            JobFilter filter{.queue = pick({"", "a:b", "two words"}),
                             .search = pick({"", "x", "http://a b"}),
                             .cause = pick({"", "0a1b"}).toLatin1()};
            if (*rc::gen::arbitrary<bool>())
                std::tie(filter.states, filter.priority) =
                    std::pair(QList{JobState::Held, JobState::Done}, Priority::Low);
            if (*rc::gen::arbitrary<bool>())
                std::tie(filter.since, filter.fields["a.b"]) =
                    std::pair(Instant(1'800'000'000'123ms), pick({"0017", "a b", "x:y"}));
            RC_ASSERT(must(JobFilter::parse(filter.text(), {})) == filter);
        }));
    }

    void aLongSearchGoesOnWhereItStopped()
    {
        Shop shop("[queues.q]");
        shop.pushNumbers("q", 1000);
        const JobFilter filter{.search = "77"};
        const JobPage begun{.searched = IdRange{500, 900}, .found = {877, 777, 677}};
        shop.act(ActionKind::Delete, {777});
        QList<JobId> ids;
        for (const Job &job : must(pageOfJobs(shop.workspace(), filter, {}, begun)).jobs)
            ids << job.id;
        QCOMPARE(ids, QList<JobId>({977, 877, 677, 477, 377, 277, 177, 77}));
    }

    void causesMaskWhatVaries()
    {
        QCOMPARE(causeOf("Order A-1042 of 3fa9c1d2-77aa timed out after 30s"), "Order # of # timed out after #");
        QCOMPARE(causeOf("node exited with code 1.\nTypeError: no price\n  at x.js:3\nNode.js v20"),
                 "node exited with code #. TypeError: no price");
    }

    void historyOutlastsTheJobs()
    {
        Shop shop("[queues.q]\ncommand = ['grep', '-q', '1']\nattempts = 1\nkeep = '0s'");
        shop.push("q", "[1,1,2]");
        shop.clock.advance(10min);
        shop.runUntilIdle();
        Work sum;
        for (const Work &work : must(historyOf(shop.workspace(), 1h, 1min)))
            sum = {sum.done + work.done, sum.failed + work.failed, sum.started + work.started,
                   sum.waited + work.waited};
        QCOMPARE(shop.count("q", JobState::Done), 0);
        QCOMPARE(QList({sum.done, sum.failed, sum.started, qint64(sum.waited / 10min)}), QList<qint64>({2, 1, 3, 3}));
    }

    void cronReadsInWords()
    {
        const auto words = [](const char *expression) {
            return must(Cron::parse(expression, QTimeZone::utc())).inWords().chopped(6);
        };
        QCOMPARE(words("0 3 * * mon-fri"), "At 03:00, on Monday to Friday");
        QCOMPARE(words("*/15 9-17 * * *"), "Every 15 minutes, in the hours 9 to 17");
        QCOMPARE(words("5 * 1,15 * sun"), "At minute 5 of each hour, on day 1, 15 of the month and on Sunday");
    }

    void anExportKeepsFormulasAsText()
    {
        Shop shop("[queues.q]");
        shop.push("q", "{\"k\":\"=1+1\"}", {.keyField = "k"});
        QVERIFY_CONTAINS(shop.cli({"jobs", "--csv"}).out, ",'=1+1,");
    }
};

QUAYSIDE_TEST(SearchTest)
#include "search_test.moc"
