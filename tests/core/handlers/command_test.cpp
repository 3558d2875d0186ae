#include "tests/rig/shop.h"

#include <csignal>

using namespace quayside;
using namespace quayside::test;

class CommandTest : public QObject
{
    Q_OBJECT

private slots:
    void runsWithoutAShell()
    {
        Shop shop("[queues.q]\ncommand = ['echo', '$(touch made); *']");
        const JobId id = shop.push("q", "1");
        shop.runUntilIdle();
        QCOMPARE(shop.detail(id).log.text, "$(touch made); *\n");
    }

    void streamsOutputWhileItRuns()
    {
        Shop shop("[queues.q]\ncommand = ['sh', '-c', 'echo out; echo err >&2; sleep 100']");
        const JobId id = shop.push("q", "1");
        shop.start(0s);
        QTRY_COMPARE(shop.detail(id).log.text, "out\nerr\n");
        QCOMPARE(shop.stateOf(id), JobState::Running);
    }

    void keepsBothEndsOfAFloodOfOutput()
    {
        Shop shop("[queues.q]\ncommand = ['seq', '2000000']");
        const JobId id = shop.push("q", '"' + QByteArray(1 << 20, 'x') + '"');
        shop.runUntilIdle();
        const QByteArray log = shop.detail(id).log.text;
        QVERIFY(log.startsWith("1\n2\n") && log.endsWith("\n2000000\n") && log.size() < 2 << 20);
    }

    void namesAProgramThatIsMissing()
    {
        Shop shop("[queues.q]\ncommand = ['./nowhere.sh']");
        const JobId id = shop.push("q", "1");
        shop.runUntilIdle();
        QVERIFY_CONTAINS(shop.job(id).error, "nowhere.sh");
    }

    void leavesNoDescendant_data()
    {
        QTest::addColumn<QString>("ending");
        for (const char *ending : {"timeout", "cancel", "kill", "exit"})
            QTest::newRow(ending) << ending;
    }

    void leavesNoDescendant()
    {
        QFETCH(QString, ending);
        Shop shop(u"[queues.q]\ncommand = ['./job.sh']\nattempts = 1\ntimeout = '%1'"_s.arg(
            ending == "timeout" ? "1s" : "1h"));
        shop.writeScript("job.sh", "(setsid sleep 100 & echo $! >>pids); sleep 100 & echo $! >>pids; echo $$ >>pids; "
                                       + QByteArray(ending == "exit" ? "" : "wait"));
        const JobId id = shop.push("q", "1");
        const auto engine = shop.spawn({"run"});
        waitUntil([&] { return shop.lines("pids").size() == 3; });
        if (ending == "cancel")
            QCOMPARE(shop.act(ActionKind::Cancel, {id}).changed, 1);
        if (ending == "kill")
            engine->kill();
        else
            shop.awaitState(id, ending == "timeout"  ? JobState::Failed
                                : ending == "cancel" ? JobState::Cancelled
                                                     : JobState::Done);
        for (const QString &pid : shop.lines("pids"))
            QTRY_VERIFY(::kill(pid.toInt(), 0) != 0);
        engine->kill();
        engine->waitForFinished();
    }
};

QUAYSIDE_TEST(CommandTest)
#include "command_test.moc"
