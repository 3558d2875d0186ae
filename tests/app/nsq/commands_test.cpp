#include "tests/app/nsq/outpost.h"

namespace quayside::test {

class NsqCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void faultySettingsAreNamed_data()
    {
        const QString cluster = "[nsq]\nnsqd = '127.0.0.1:1'\n";
        const QString subscription = "[subscriptions.a]\ntopic = 't'\nqueue = 'q'\n";
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("fault");
        const auto add = [](const QString &settings, const char *fault) { QTest::newRow(fault) << settings << fault; };
        add("[nsq]", "Name at least one server");
        add("[nsq]\nnsqd = ['http://a:4151']", "not the TCP address");
        add(cluster + "nsqd_http = ['a:1', 'b:1']", "one address for each");
        add(cluster + "key_file = 'k.pem'", "go together");
        add("[queues.q]\n" + subscription, "needs a server in the [nsq]");
        add(cluster + "[queues.q]\nremote = 'a b'", "not a name that NSQ takes");
        add(cluster + "[queues.q]\nremote = 't'\n" + subscription, "never end");
        add(cluster + "[queues.q]\n" + subscription + QString(subscription).replace(".a", ".b"), "channel of its own");
        add("[queues.q]\npdf = 'out'\ncommand = ['true']", "only one handler");
        add("[queues.q]\npdf = 'out'\nmargins = '11cm'", "no room on the paper");
        add("[queues.q]\nhosts = ['a']", "only to a queue with \"pdf\"");
    }

    void faultySettingsAreNamed()
    {
        QFETCH(QString, settings);
        QFETCH(QString, fault);
        QVERIFY_CONTAINS(errorOf(Settings::parse(settings.toUtf8(), QDir())), fault);
    }

    void publishSucceedsOnlyIfNsqdAcceptsEveryLine()
    {
        REQUIRE_NSQ();
        Nsqd nsqd({"--max-msg-size=100"});
        Outpost shop("[nsq]\n" + nsqd.settings() + "[queues.work]\n"
                     + "[subscriptions.work]\ntopic = 'work'\nqueue = 'work'\nack = 'stored'\n");
        QCOMPARE(shop.cli({"check"}).code, 0);
        QCOMPARE(shop.cli({"publish", "work"}, "{}\nplain\n").code, 0);
        QCOMPARE(shop.cli({"publish", "work"}, QByteArray(101, 'x')).code, 1);
        QCOMPARE(shop.cli({"publish", "no spaces"}, "{}").code, 2);
        QCOMPARE(shop.cli({"run", "--until-idle"}).code, 0);
        QCOMPARE(shop.count("work", JobState::Waiting), 2);

        nsqd.kill();
        QCOMPARE(shop.cli({"publish", "work"}, "{}").code, 1);
        QCOMPARE(shop.cli({"check"}).code, 1);
        QVERIFY_CONTAINS(Outpost("").cli({"publish", "work"}).err, "Add [nsq]");
    }

    void tailPrintsOneLineAMessageAndWorkersKeepTheirs()
    {
        REQUIRE_NSQ();
        const Nsqd nsqd;
        Outpost shop("[nsq]\n" + nsqd.settings());
        must(changeNsq(shop.workspace(), {nsq::Verb::Create, "work", "workers"}));
        QProcess &tail = shop.launch({"tail", "work", "--count", "3"});
        QTRY_VERIFY(nsqd.log().contains("new channel(quayside-tail"));
        for (const char *body : {"{\"a\": 1}", "two\nlines", "\xff"})
            must(publishMessage(shop.workspace(), {"work"}, body));
        QVERIFY(tail.waitForFinished());
        QCOMPARE(tail.readAll(), "{\"a\": 1}\n{\"text\":\"two\\nlines\"}\n{\"base64\":\"/w==\"}\n");
        QCOMPARE(shop.reading("work/workers").depth, 3);
    }
};

QUAYSIDE_TEST(NsqCommandsTest)

} // namespace quayside::test

#include "commands_test.moc"
