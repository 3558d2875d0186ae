#include "core/base/json.h"
#include "core/engine/pacing.h"
#include "core/jobs/pieces.h"
#include "core/jobs/pruning.h"
#include "core/operations/jobs/job_export.h"
#include "tests/rig/feed_shop.h"

using namespace quayside;
using namespace quayside::test;

class GrowthTest : public QObject
{
    Q_OBJECT

private slots:
    void theAllowanceIsWhatTheWindowLeaves()
    {
        Shop shop;
        int queues = 0;
        QVERIFY(rc::check([&] {
            const QueuePolicy policy{.name = QString::number(++queues), .rate = Rate{50, 100ms}};
            must(shop.workspace().store().write([&](Transaction &outer) {
                QList<std::pair<Instant, int>> starts;
                for (Instant now = outer.now;
                     const int step : *rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 40))) {
                    Transaction tx(outer.db, now += Duration(step));
                    if (step % 2 == 0)
                        slideWindow(tx, policy);
                    int used = 0;
                    for (const auto &[at, jobs] : starts)
                        used += at > now - 100ms ? jobs : 0;
                    RC_ASSERT(allowanceOf(tx.db, policy, now).jobs == std::max(50 - used, 0));
                    noteStarts(tx, policy, starts.emplaceBack(now, 1 + step % 17).second);
                }
            }));
        }));
    }

    void aPieceIsBoundedByItsBytes()
    {
        Shop shop("[queues.q]");
        shop.push("q", ('"' + QByteArray(1 << 20, 'x') + "\"\n").repeated(20));
        shop.pushNumbers("q", 100);
        const auto ids = std::views::iota(JobId(1), JobId(121)) | std::ranges::to<QList<JobId>>();
        const auto sizeOfPiece = [&](qsizetype from) {
            return must(shop.workspace().store().read(
                [&](Database &db) { return firstPiece(db, std::span(ids).subspan(from)).size(); }));
        };
        QCOMPARE(sizeOfPiece(0), 8);
        QCOMPARE(sizeOfPiece(16), 104);
        QCOMPARE(shop.act(ActionKind::Cancel, ids).changed, 120);
        must(undoAction(shop.workspace()));
        QCOMPARE(shop.count("q", JobState::Waiting), 120);
    }

    void jobsThatWaitedLongArePassedOnlyOnce()
    {
        Shop shop("[queues.q]\nkeep = '1d'");
        shop.pushNumbers("q", 9000);
        shop.clock.advance(48h);
        must(actOnJobs(shop.workspace(), {ActionKind::Cancel}, JobFilter{"q"}));
        shop.clock.advance(23h);
        const auto transactionsToPrune = [&] {
            int transactions = 1;
            while (must(shop.workspace().store().write(pruneJobs)))
                ++transactions;
            return transactions;
        };
        QCOMPARE(transactionsToPrune(), 5);
        shop.clock.advance(10min);
        QCOMPARE(transactionsToPrune(), 1);
        QCOMPARE(shop.count("q", JobState::Cancelled), 9000);
        shop.clock.advance(1h);
        transactionsToPrune();
        QCOMPARE(shop.count("q", JobState::Cancelled), 0);
    }

    void withNoEngineJobsArePrunedAndKeysHold()
    {
        Shop shop("[queues.q]\nkeep = '1h'\nunique_for = '2h'");
        const auto pushBySql = [&] {
            Database(shop.path("quayside.db"), Database::Access::ReadWrite)
                .runScript("INSERT INTO new_jobs (queue, payload, key) VALUES ('q', '1', 'k')");
            return shop.count("q", JobState::Waiting);
        };
        QCOMPARE(pushBySql(), 1);
        must(popJobs(shop.workspace(), "q", 1, {"true"}));
        QCOMPARE(pushBySql(), 0);
        shop.clock.advance(3h);
        shop.push("q", "2");
        QCOMPARE(shop.jobs("q").size(), 1);
    }

    void noCheckpointRunsDuringACommit()
    {
        Shop shop;
        Database driver(shop.path("quayside.db"), Database::Access::ReadWrite);
        const auto isRefused = [&] { return driver.value<bool>("PRAGMA wal_checkpoint(PASSIVE)"); };
        QCOMPARE(must(shop.workspace().store().write([&](Transaction &) { return isRefused(); })), true);
        QCOMPARE(isRefused(), false);
    }

    void changesFilesGoAfterTheirTime()
    {
        FeedShop shop("key = 'sku'\nkeep_changes = '2d'");
        shop.deliver("1.csv", shop.table(1));
        shop.clock.advance(24h);
        shop.deliver("2.csv", shop.table(2));
        shop.clock.advance(25h);
        shop.runUntilIdle();
        QCOMPARE(shop.files("files"), (QStringList{"baselines/2", "imports/2/changes.csv"}));
        QCOMPARE(must(listFiles(shop.workspace(), "acme", 9)).size(), 2);
    }

    void anExportHasEachJobOnceWithItsTextsWhole()
    {
        Shop shop("[queues.q]");
        shop.push("q", ('"' + QByteArray(1 << 20, 'x') + "\"\n").repeated(20));
        shop.pushNumbers("q", 6000);
        const JobId odd = shop.push("q", JsonWriter().text("k", "=\"é\"\n\1\\").json(), {.keyField = "k"});
        shop.act(ActionKind::Delete, {30});
        must(exportJobs(shop.workspace(), {}, shop.path("jobs.jsonl")));
        const QStringList lines = shop.lines("jobs.jsonl");
        QCOMPARE(QSet(lines.begin(), lines.end()).size(), 6020);
        QCOMPARE(lines.size(), 6020);
        const QJsonDocument newest = QJsonDocument::fromJson(lines.first().toUtf8());
        QCOMPARE(newest["key"], "=\"é\"\n\1\\");
        QCOMPARE(newest["created_at"], toDateTime(shop.job(odd).createdAt).toString(Qt::ISODateWithMs));
        QVERIFY_CONTAINS(shop.cli({"jobs", "--csv", "--limit", "1"}).out, ",,,\"'=\"\"é\"\"\n\1\\\",,2");
    }
};

QUAYSIDE_TEST(GrowthTest)
#include "growth_test.moc"
