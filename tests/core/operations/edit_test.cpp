#include "core/engine/threaded_handler.h"
#include "core/operations/settings/settings_edit.h"
#include "tests/rig/message_shop.h"

using namespace quayside;
using namespace quayside::test;

class EditTest : public QObject
{
    Q_OBJECT

    static std::shared_ptr<Handler> doing()
    {
        return makeThreadedHandler(1, [](Run &) { return Outcome::done(); });
    }

private slots:
    void editsAtOnceAreAllKept()
    {
        Shop shop;
        std::vector<std::unique_ptr<QProcess>> editors(12);
        for (int n = 0; auto &editor : editors)
            editor = shop.spawn({"set", u"queues.q%1"_s.arg(n++), "attempts", "2"});
        for (const auto &editor : editors)
            QVERIFY(editor->waitForFinished() && editor->exitCode() == 0);
        QCOMPARE(shop.read("quayside.toml").count("attempts"), 12);
    }

    void aTemplateIsNotSavedOverAnOutsideEdit()
    {
        MessageShop shop(1);
        shop.setCampaign("");
        const QString before = must(readTemplate(shop.workspace(), "hello.md"));
        must(saveTemplate(shop.workspace(), "hello.md", before, before + "Theirs"));
        QVERIFY_CONTAINS(errorOf(saveTemplate(shop.workspace(), "hello.md", before, before + "Mine")),
                         "changed elsewhere");
        QVERIFY(shop.read("templates/hello.md").endsWith("Theirs"));
    }

    void onlyWhatChangedIsReplaced()
    {
        Shop shop("[queues.a]\nworker = ['./worker.sh', 'a']\n[queues.b]\nworker = ['./worker.sh', 'b']");
        shop.writeScript("worker.sh", R"(echo "$1" >>started; exec sed -u 's/,.*/}/')");
        shop.start();
        const auto useBoth = [&] {
            for (const char *queue : {"a", "b"})
                shop.awaitState(shop.push(queue, "1"), JobState::Done);
            return shop.lines("started").join(' ');
        };
        QCOMPARE(useBoth(), "a b");
        shop.configure(shop.read("quayside.toml") + "# A comment\n[queues.c]");
        QCOMPARE(useBoth(), "a b");
        shop.configure(shop.read("quayside.toml").replace("'b']", "'B']"));
        QCOMPARE(useBoth(), "a b B");
    }

    void theEngineGoesOnWhileAReplacedHandlerEnds()
    {
        struct SlowToEnd final : Handler
        {
            explicit SlowToEnd(QSemaphore &gate) : m_gate(gate) {}
            ~SlowToEnd() override { m_gate.acquire(); }
            void start(std::vector<RunPtr>) override {}
            QSemaphore &m_gate;
        };
        Shop shop("[queues.q]");
        QSemaphore gate;
        const auto engine = must(Engine::start(
            shop.workspace().store(), {.handlers = {{"slow", std::make_shared<SlowToEnd>(gate)}, {"q", doing()}}}));
        const QSemaphoreReleaser opener(gate);
        shop.awaitState(shop.push("q", "1"), JobState::Done);
        engine->apply({.handlers = {{"other", doing()}}});
        shop.configure("[queues.other]");
        shop.awaitState(shop.push("other", "1"), JobState::Done);
    }

    void undoTakesBackTheActionThatItNames()
    {
        Shop shop("[queues.q]");
        shop.pushNumbers("q", 2);
        const ActionId mine = shop.act(ActionKind::Delete, {1}).action;
        shop.act(ActionKind::Cancel, {2});
        shop.runUntilIdle();
        must(undoAction(shop.workspace(), mine));
        QCOMPARE(shop.stateOf(1), JobState::Waiting);
        QCOMPARE(shop.stateOf(2), JobState::Cancelled);
        QVERIFY_CONTAINS(errorOf(undoAction(shop.workspace(), mine)), "nothing to undo");
        must(undoAction(shop.workspace()));
        QCOMPARE(shop.stateOf(2), JobState::Waiting);
    }
};

QUAYSIDE_TEST(EditTest)
#include "edit_test.moc"
