#include "core/base/json.h"
#include "tests/rig/nsq_servers.h"
#include "tests/rig/shop.h"

using namespace quayside;
using namespace quayside::test;

namespace {

const QByteArray DeepJson = QByteArray("{\"a\":").repeated(200'000) + '1' + QByteArray(200'000, '}');

} // namespace

/// Endless input, by each way into the program. The readers of tables have theirs in tests/core/tables.
class RefusalTest : public QObject
{
    Q_OBJECT

private slots:
    void deepJsonIsNotPushed()
    {
        Shop shop("[queues.q]");
        QVERIFY_CONTAINS(shop.cli({"push", "q"}, DeepJson).err, "nested more than 512");
        const Result<> inserted = shop.workspace().store().write(
            [](Transaction &tx) { tx.db.run("INSERT INTO new_jobs (queue, payload) VALUES ('q', ?)", DeepJson); });
        QVERIFY_CONTAINS(errorOf(inserted), "not valid JSON");
        QCOMPARE(shop.count("q", JobState::Waiting), 0);
    }

    void deepJsonIsNotRendered()
    {
        const Shop shop;
        shop.write("t.md", "x");
        shop.write("data.json", DeepJson);
        QVERIFY_CONTAINS(shop.cli({"render", shop.path("t.md"), "--data", shop.path("data.json")}).err,
                         "nested more than 512");
    }

    void deepJsonFromNsqTravelsAsText()
    {
        REQUIRE_NSQ();
        const Nsqd nsqd({"--max-msg-size=2000000"});
        Shop shop("[nsq]\nmax_message_size = 2000000\n" + nsqd.settings()
                  + "[queues.q]\n[subscriptions.s]\ntopic = 't'\nqueue = 'q'\nack = 'stored'");
        QCOMPARE(shop.cli({"publish", "t"}, DeepJson).code, 0);
        QCOMPARE(shop.cli({"run", "--until-idle"}).code, 0);
        QVERIFY(jsonText(shop.jobs("q").at(0).payload, "text") == DeepJson);
    }

    void deepSettingsAreRefused()
    {
        const Shop shop;
        const QByteArray key = QByteArray("a.").repeated(200'000) + 'a';
        for (const QByteArray &settings :
             QByteArrayList{"a = " + QByteArray(200'000, '['), "a = " + QByteArray("{a=").repeated(200'000),
                            key + " = 1", '[' + key + ']'}) {
            shop.write("quayside.toml", settings);
            const CliRun run = shop.cli({"stats"});
            QCOMPARE(run.code, 2);
            QVERIFY_CONTAINS(run.err, "nested");
        }
    }

    void aScriptIsStopped_data()
    {
        QTest::addColumn<QString>("handler");
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("error");
        const auto add = [](const char *handler, const char *script, const char *error) {
            QTest::addRow("%s: %s", handler, script) << handler << QByteArray(script) << error;
        };
        add("command", "yes", "printed more than");
        add("command", "cat /dev/zero", "printed more than");
        add("worker", "yes", "not an answer");
        add("worker", "cat /dev/zero", "line longer than");
        add("worker", "yes >&2", "printed more than");
        add("worker", "cat deep-answer; read -r next", "nested more than 512");
    }

    void aScriptIsStopped()
    {
        QFETCH(QString, handler);
        QFETCH(QByteArray, script);
        QFETCH(QString, error);
        Shop shop("[queues.q]\nattempts = 1\n" + handler + " = ['./job.sh']");
        shop.writeScript("job.sh", "read -r job; " + script);
        shop.write("deep-answer", "{\"id\":1,\"result\":" + DeepJson + "}\n");
        shop.push("q", "{}");
        QVERIFY_CONTAINS(shop.cli({"run", "--until-idle"}).err, error);
        QCOMPARE(shop.stateOf(1), JobState::Failed);
    }

    void anImportScriptIsStopped()
    {
        Shop shop("[feeds]\ncommand = ['./import.sh']\nsettle = '0s'\n[brands.a]\nurl = 'a'");
        shop.writeScript("import.sh", "yes");
        shop.write("a/upload/stock.csv", "sku\n1\n");
        QVERIFY_CONTAINS(shop.cli({"run", "--until-idle"}).err, "printed more than");
        QCOMPARE(shop.count("imports", JobState::Failed), 1);
    }
};

QUAYSIDE_TEST(RefusalTest)
#include "refusal_test.moc"
