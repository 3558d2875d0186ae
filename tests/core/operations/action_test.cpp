#include "core/base/platform.h"
#include "tests/rig/shop.h"

using namespace quayside;
using namespace quayside::test;

class ActionTest : public QObject
{
    Q_OBJECT

private slots:
    void aFilterLimitsAnActionOnAnyNumberOfJobs()
    {
        Shop shop("[queues.q]\n[queues.other]");
        shop.pushNumbers("q", 30'000);
        shop.pushNumbers("other", 100);
        QCOMPARE(
            must(actOnJobs(shop.workspace(), {ActionKind::Delete}, JobFilter{.queue = "q", .search = ":1"})).changed,
            11'111);
        QCOMPARE(must(actOnJobs(shop.workspace(), {ActionKind::Delete}, JobFilter{.search = "%"})).changed, 0);
        QCOMPARE(
            must(actOnJobs(shop.workspace(), {ActionKind::Delete}, JobFilter{.states = {JobState::Failed}})).changed,
            0);
        QCOMPARE(shop.count("q", JobState::Waiting), 30'000 - 11'111);
        QCOMPARE(shop.count("other", JobState::Waiting), 100);
        must(undoAction(shop.workspace()));
        QCOMPARE(shop.count("q", JobState::Waiting), 30'000);
        QVERIFY(shop.areCountsTrue());
    }

    void undoLeavesJobsThatHaveMoved()
    {
        Shop shop("[queues.q]");
        shop.pushNumbers("q", 3);
        shop.act(ActionKind::Cancel, {1, 2, 3});
        shop.act(ActionKind::Retry, {1, 2, 3});
        must(popJobs(shop.workspace(), "q", 1, {"true"}));
        QVERIFY_CONTAINS(must(undoAction(shop.workspace())), "1 had moved on");
        QCOMPARE(shop.stateOf(1), JobState::Done);
        QCOMPARE(shop.count("q", JobState::Cancelled), 2);
        QVERIFY_CONTAINS(errorOf(undoAction(shop.workspace())), "nothing to undo");
    }

    void undoDoesNotReviveAJobWhoseKeyIsTaken()
    {
        Shop shop("[queues.q]");
        shop.pushNumbers("q", 2, {.keyField = "n"});
        shop.act(ActionKind::Cancel, {1, 2});
        shop.pushNumbers("q", 1, {.keyField = "n"});
        must(undoAction(shop.workspace()));
        QCOMPARE(shop.stateOf(1), JobState::Cancelled);
        QCOMPARE(shop.stateOf(2), JobState::Waiting);
        QVERIFY(shop.areCountsTrue());
    }

    void deletingARunningJobStopsIt()
    {
        Shop shop("[queues.q]\ncommand = ['sleep', '100']");
        const JobId id = shop.push("q", "1");
        shop.start();
        shop.awaitState(id, JobState::Running);
        QCOMPARE(shop.act(ActionKind::Delete, {id}).changed, 1);
        QVERIFY(shop.jobs("q").isEmpty());
        QVERIFY(shop.push("q", "2") > id);
        shop.act(ActionKind::Cancel, {id + 1});
    }

    void cancellingOneJobOfABatchSparesTheOthers()
    {
        Shop shop("[queues.q]\nbatch = 3\ncommand = ['sh', '-c', '[ $(wc -l) = 2 ] || sleep 100']");
        shop.pushNumbers("q", 3);
        shop.start();
        shop.awaitState(2, JobState::Running);
        shop.act(ActionKind::Cancel, {2});
        shop.awaitState(3, JobState::Done);
        QCOMPARE(shop.job(3).attempts, 1);
    }

    void recordsWhoDidWhat()
    {
        Shop shop("[queues.q]");
        shop.pushNumbers("q", 3);
        QCOMPARE(shop.cli({"priority", "high", "--queue", "q"}).code, 0);
        QCOMPARE(shop.cli({"retry", "1"}).code, 1);
        QCOMPARE(shop.cli({"pause", "q"}).code, 0);
        QStringList records;
        for (const AuditRecord &record : must(listAudit(shop.workspace(), 9)))
            records << u"%1 %2 %3 %4"_s.arg(record.actor, record.action, record.subject).arg(record.jobs);
        QCOMPARE(records.first(), currentUserName() + " pause queue:q 0");
        QCOMPARE(records.last(), currentUserName() + " priority high queue:q 3");
    }
};

QUAYSIDE_TEST(ActionTest)
#include "action_test.moc"
