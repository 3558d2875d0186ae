#include "tests/rig/shop.h"

using namespace quayside;
using namespace quayside::test;

class PushTest : public QObject
{
    Q_OBJECT

    static QByteArray payloadsOf(Shop &shop, const QList<JobState> &states = {})
    {
        QByteArrayList payloads;
        for (const Job &job : shop.jobs("q", states))
            payloads << job.payload;
        return payloads.join(' ');
    }

private slots:
    void takesLinesOrAnArray_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QByteArray>("payloads");
        const auto add = [](const char *name, const QByteArray &input, const QByteArray &payloads) {
            QTest::newRow(name) << input << payloads;
        };
        add("digits", "{ \"id\": 18446744073709551615, \"p\": 1.10 }", "{\"id\":18446744073709551615,\"p\":1.10}");
        add("as Windows saves it",
            "\xEF\xBB\xBF"
            "1\r\n\r\n\"a b\"\r\n",
            "1 \"a b\"");
        add("an array over lines", "[\n {\"a\": 1},\n [2]\n]\n", "{\"a\":1} [2]");
        add("lines of arrays", "[1, 2]\n[3]\n", "[1,2] [3]");
        add("nothing", "\n", "");
    }

    void takesLinesOrAnArray()
    {
        QFETCH(QByteArray, input);
        Shop shop("[queues.q]");
        QCOMPARE(shop.cli({"push", "q"}, input).code, 0);
        QTEST(payloadsOf(shop), "payloads");
    }

    void aBadLineRefusesThemAll()
    {
        Shop shop("[queues.q]");
        QVERIFY_CONTAINS(shop.cli({"push", "q"}, "1\n\n{oops}\n4").err, "Line 3");
        QVERIFY_CONTAINS(shop.cli({"push", "q"}, "[1,\n2,\n{\"a\":tru}]").err, "Line 3");
        QVERIFY_CONTAINS(shop.cli({"push", "q", "--key", "k"}, "{\"k\":1}\n{}").err, "Line 2");
        for (const QByteArray &input : {QByteArray("[1, 2"), QByteArray("[1] 2"), QByteArray("\"\xFF\""),
                                        QByteArray(600, '[') + QByteArray(600, ']')})
            QCOMPARE(shop.cli({"push", "q"}, input).code, 1);
        QCOMPARE(payloadsOf(shop), "");
    }

    void saysHowManyKeysWereTaken()
    {
        const Shop shop("[queues.q]");
        QVERIFY_CONTAINS(shop.cli({"push", "q", "--key", "k"}, "{\"k\":1}\n{\"k\":2}\n{\"k\":1}").err,
                         "Pushed 2 jobs. Skipped 1");
    }

    void aFailedPopKeepsTheOrder()
    {
        Shop shop("[queues.q]\nattempts = 2");
        shop.push("q", "[1,2,3,4,5]");
        QCOMPARE(shop.cli({"pop", "q", "--count", "2", "--", "false"}).code, 1);
        QCOMPARE(shop.job(1).attempts, 1);
        QCOMPARE(shop.cli({"pop", "q", "--count", "3", "--", "cat", "-"}).out, "1\n2\n3\n");
        QCOMPARE(shop.cli({"pop", "q", "--count", "3", "--", "cat"}).out, "4\n5\n");
        QCOMPARE(shop.cli({"pop", "q", "--count", "3", "--", "false"}).code, 0);
        QCOMPARE(shop.count("q", JobState::Done), 5);
    }

    void aKilledPopsItemsComeBack()
    {
        Shop shop("[queues.q]");
        shop.push("q", "[1,2,3]");
        const auto pop = shop.spawn({"pop", "q", "--count", "2", "--", "sleep", "100"});
        shop.awaitState(1, JobState::Running);
        pop->kill();
        pop->waitForFinished();
        QCOMPARE(shop.cli({"pop", "q", "--count", "9", "--", "cat"}).out, "1\n2\n3\n");
    }

    void concurrentPushesAndPopsShareNothing()
    {
        Shop shop("[queues.q]");
        shop.writeScript(
            "client.sh",
            "for i in $(seq 8); do seq $1${i}00 $1${i}09 | \"$2\" push q; \"$2\" pop q --count 10 -- cat >>popped$1; done");
        std::array<QProcess, 4> clients;
        for (int i = 1; QProcess &client : clients) {
            client.setWorkingDirectory(shop.path());
            client.start("env", {"QUAYSIDE_WORKSPACE=.", "./client.sh", QString::number(i++), cliPath()});
        }
        for (QProcess &client : clients)
            QVERIFY(client.waitForFinished());
        QStringList popped =
            shop.lines("popped1") + shop.lines("popped2") + shop.lines("popped3") + shop.lines("popped4");
        QCOMPARE(popped.size(), 320);
        QCOMPARE(popped.removeDuplicates(), 0);
    }
};

QUAYSIDE_TEST(PushTest)
#include "push_test.moc"
