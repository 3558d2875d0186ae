#include "core/messages/channels/provider_token.h"
#include "tests/rig/message_shop.h"
#include "tests/rig/servers.h"

using namespace quayside;
using namespace quayside::test;

namespace {

/// Answers 410 for the device dead, 400 for bad0 and 1d1e, and 503 for 0503, and hangs up on 1057.
struct ApnsHost : Server
{
    ApnsHost()
    {
        makeCertificate();
        m_command = python("apns_server.py");
        start();
    }

    QString settings() const
    {
        return u"[messages.apns]\nurl = 'https://127.0.0.1:%1'\nkey = 'file:%2'\nca_file = '%3'\n"
               "key_id = 'KEY'\nteam_id = 'TEAM'\ntopic = 'example.shop'\n"_s.arg(port())
                   .arg(path("key.pem"), path("cert.pem"));
    }

    using Server::records;
};

QString fieldOfEach(const QList<QJsonObject> &records, const QString &field)
{
    QStringList values;
    for (const QJsonObject &record : records)
        values << record[field].toString().remove("@shop.example");
    return values.join(',');
}

} // namespace

class ChannelTest : public QObject
{
    Q_OBJECT

private slots:
    void mailReadsAsItWasMeant()
    {
        const MailHost host;
        MessageShop shop(2);
        shop.sql(
            "UPDATE users SET name = 'Zoë & <b> [x](http://x.example)' || char(13, 10) || 'Bcc: x@x.example' WHERE id = 1");
        shop.setCampaign("channels = ['email']\n" + host.settings());
        shop.configure(
            QString(shop.read("quayside.toml"))
                .replace("[messages]", "[messages]\nunsubscribe = 'https://shop.example/u?n={{ user.name }}'"));
        shop.send();
        const QList<QJsonObject> mails = host.records();
        QCOMPARE(fieldOfEach(mails, "recipients"), "u1,u2");
        QCOMPARE(fieldOfEach(mails, "Subject"), "For Zoë & <b> [x](http://x.example) Bcc: x@x.example,For User 2");
        QVERIFY(!mails[0].contains("Bcc"));
        QVERIFY_CONTAINS(mails[0]["html"].toString(),
                         "<strong>Zoë &amp; &lt;b&gt; [x](http://x.example) Bcc: x@x.example</strong>");
        QVERIFY_CONTAINS(mails[0]["plain"].toString(), "Zoë & <b>");
        QCOMPARE(mails[1]["List-Unsubscribe"].toString(), "<https://shop.example/u?n=User%202>");
        QCOMPARE(mails[1]["List-Unsubscribe-Post"].toString(), "List-Unsubscribe=One-Click");
    }

    void eachRecipientHasAFateOfItsOwn()
    {
        const MailHost host;
        MessageShop shop(8);
        int id = 0;
        for (const char *address :
             {"refused@shop.example", "lost@shop.example", "no address", "", "Quiet@shop.example", "u7@shop.example"})
            shop.sql(u"UPDATE users SET email = '%1' WHERE id = %2"_s.arg(address).arg(++id));
        shop.setCampaign("channels = ['inbox', 'email']\n" + host.settings());
        QCOMPARE(shop.cli({"suppress", "quiet@shop.example"}).code, 0);
        shop.send();
        shop.send();
        QCOMPARE(fieldOfEach(host.records(), "recipients"), "lost,u7,u7,u8");
        QCOMPARE(shop.inboxUsers(), "1,2,3,4,5,6,7,8");
        id = 0;
        for (const char *fate :
             {"550", "email Held", "not a mail address", "no mail address", "suppression list", "email Sent"})
            QVERIFY_CONTAINS(shop.fateOf(QString::number(++id)), fate);
        QCOMPARE(QList({shop.view().sent, shop.view().failed, shop.view().held}), QList<qint64>({11, 2, 1}));

        shop.sql("UPDATE users SET email = 'mended@shop.example' WHERE id = 3");
        shop.send();
        QCOMPARE(fieldOfEach(host.records(), "recipients"), "lost,u7,u7,u8,mended");
        QCOMPARE(shop.view().failed, 1);
    }

    void aCorrectedAddressGetsTheRefusedMail()
    {
        const MailHost host;
        for (const QString mark : {"", "mark = 'welcomed'\n"}) {
            const qsizetype earlier = host.records().size();
            MessageShop shop(2);
            shop.sql("UPDATE users SET email = 'refused@shop.example' WHERE id = 1");
            shop.setCampaign(mark + "templates = ['hello.md', 'hello.md']\nchannels = ['inbox', 'email']\n"
                             + host.settings());
            shop.send();
            shop.send();
            QCOMPARE(shop.view().failed, 2);

            shop.sql("UPDATE users SET email = 'mended@shop.example' WHERE id = 1");
            QCOMPARE(must(reachOfCampaign(shop.workspace(), "c")).users, 1);
            shop.send();
            shop.send();
            QCOMPARE(fieldOfEach(host.records().mid(earlier), "recipients"), "u2,u2,mended,mended");
            QCOMPARE(shop.inboxUsers(), "1,1,2,2");
            QCOMPARE(shop.view().failed, 0);
            QVERIFY_CONTAINS(shop.fateOf("1"), "email Sent");
        }
    }

    void thePlainPartHasNoMarkup()
    {
        const MailHost host;
        MessageShop shop(1);
        shop.sql("UPDATE users SET name = 'Ann' || char(10, 10) || '<b> &lt;'");
        shop.write("templates/hello.md",
                   "---\nsubject: x\n---\n<p align=\"center\">Hi {{ user.name }} &copy;</p><!-- no -->\n\n"
                   "**Dear** {{ user.name }},<br>[track](https://shop.example/?a=1&b=2) https://shop.example/x\n\n"
                   "1. a\n   - b\n2. c\n\n|d|e|\n|---|---|\n|f|g|\n\n```\nh\n  i\n```\n");
        shop.setCampaign("channels = ['email']\n" + host.settings());
        shop.send();
        QCOMPARE(
            host.records().value(0).value("plain").toString().remove('\r').trimmed(),
            "Hi Ann <b> &lt; ©\n\nDear Ann <b> &lt;,\ntrack (https://shop.example/?a=1&b=2) https://shop.example/x\n\n"
            "1. a\n  - b\n2. c\n\nd | e\nf | g\n\nh\n  i");
    }

    void receiptsOvertakeAndAPauseRepeatsNothing()
    {
        const MailHost host;
        MessageShop shop(5);
        shop.setCampaign(
            "templates = 'hello.md'\nchannels = ['email']\n[campaigns.receipt]\ntemplates = 'hello.md'\non = 'orders'\nchannels = ['email']\n"
            "[queues.mail]\nrate = '2/h'\nlate = '0s'\n"
            + host.settings());
        const auto anHourLater = [&] {
            shop.clock.advance(61min);
            shop.runUntilIdle();
            return fieldOfEach(host.records(), "recipients");
        };
        shop.send();
        shop.push("orders", "{\"user_id\":5}");
        shop.runUntilIdle();
        QCOMPARE(anHourLater(), "u1,u2,u5,u3");
        shop.pause(true);
        QCOMPARE(anHourLater(), "u1,u2,u5,u3");
        shop.pause(false);
        shop.send();
        QCOMPARE(anHourLater(), "u1,u2,u5,u3,u4,u5");
        QCOMPARE(shop.view().phase, CampaignPhase::Sent);
    }

    void cancellingStopsMailThatWaits()
    {
        const MailHost host;
        MessageShop shop(3);
        shop.setCampaign("channels = ['email']\n[queues.mail]\nrate = '1/m'\n" + host.settings());
        shop.send();
        QCOMPARE(must(cancelCampaign(shop.workspace(), "c")), 2);
        shop.clock.advance(2min);
        must(sendTestMessage(shop.workspace(), {"c", "hello.md", "---\nsubject: Draft {{ user.id }}\n---\nx", "3"},
                             "ops@shop.example"));
        shop.runUntilIdle();
        QCOMPARE(fieldOfEach(host.records(), "Subject"), "For User 1,Draft 3");
        QCOMPARE(fieldOfEach(host.records(), "List-Unsubscribe").count("<mailto:shop"), 2);
        QVERIFY_CONTAINS(shop.fateOf("3"), "cancelled");
    }

    void pushesPlainWordsAndTriesAgainAsAppleAsks()
    {
        const ApnsHost host;
        MessageShop shop(1);
        shop.sql("UPDATE users SET device_token = '1d1e,0503'");
        shop.write("templates/hello.md",
                   "---\nsubject: x\n---\n<style>p { margin: 0 }</style>\n<p>&copy; A &amp; B</p><!-- a > b -->");
        shop.setCampaign("channels = ['push']\n" + host.settings());
        shop.send();
        QCOMPARE(host.records().value(0).value("alert")["body"].toString(), "© A & B");
        const QList<Job> jobs = shop.jobs("notifications", {JobState::Retrying});
        QCOMPARE(jobs.size(), 2);
        QVERIFY(*jobs[1].dueAt - jobs[1].createdAt >= 15min);
    }

    void pushesAndRetiresDeadTokens()
    {
        const ApnsHost host;
        MessageShop shop(5);
        int id = 0;
        for (const char *tokens : {"a1,a2", "1057", "dead", "bad0", "../x"})
            shop.sql(u"UPDATE users SET device_token = '%1' WHERE id = %2"_s.arg(tokens).arg(++id));
        shop.setCampaign("channels = ['push']\nrepeat = '1d'\n[queues.notifications]\nconcurrency = 1\n"
                         + host.settings());
        shop.send();
        QCOMPARE(fieldOfEach(host.records(), "device"), "a1,a2,1057,dead,bad0");
        QCOMPARE(host.records()[0]["alert"].toObject(),
                 QJsonObject({{"title", "For User 1"}, {"body", "Hello User 1"}}));
        id = 0;
        for (const char *fate : {"push Sent", "push Held", "is dead", "BadDeviceToken", "not a device token"})
            QVERIFY_CONTAINS(shop.fateOf(QString::number(++id)), fate);
        shop.clock.advance(24h);
        shop.send();
        QCOMPARE(fieldOfEach(host.records().mid(5), "device"), "a1,a2,1057,bad0");

        ApnsSettings apns = *shop.workspace().settings()->messages.apns;
        ProviderToken token(apns);
        const QByteArray first = must(token.at(shop.clock.now()));
        QCOMPARE(must(token.at(shop.clock.now() + 20min)), first);
        QVERIFY(must(token.at(shop.clock.now() + 59min)) != first);
        const QByteArray second = must(token.at(shop.clock.now() + 59min));
        token.discard(first);
        QCOMPARE(must(token.at(shop.clock.now() + 59min)), second);
        token.discard(second);
        QVERIFY(must(token.at(shop.clock.now() + 59min)) != second);
        QCOMPARE(must(ApnsClient(apns.server).send("a1", "{}", first.chopped(4) + "AAAA", {}))->status, 403);
        apns.key = Secret::literal("no key");
        QVERIFY_CONTAINS(errorOf(ProviderToken(apns).at({})), "P-256");
    }
};

QUAYSIDE_TEST(ChannelTest)
#include "channel_test.moc"
