#include "core/operations/new_workspace.h"
#include "tests/rig/message_shop.h"

#include <QRandomGenerator>
#include <QThread>

using namespace quayside;
using namespace quayside::test;

class CampaignTest : public QObject
{
    Q_OBJECT

private slots:
    void nothingSendsItTwice()
    {
        MessageShop shop(3);
        shop.setCampaign("");
        QVERIFY_CONTAINS(shop.cli({"send", "c", "--dry-run"}).out, "3 users");
        shop.send();
        QCOMPARE(shop.sql("SELECT subject || message || processed || read || archived FROM messages WHERE user_id = 2"),
                 "For User 2Hello **User 2**000");

        shop.sql("DELETE FROM messages WHERE user_id = 1");
        shop.sql("UPDATE users SET active = FALSE WHERE id = 2");
        shop.write("templates/hello.md", "---\nsubject: Edited\n---\nAnew");
        shop.send();
        shop.sql("UPDATE users SET active = TRUE");
        shop.sql("INSERT INTO users (id) VALUES (0)");
        shop.send();
        QCOMPARE(shop.inboxUsers(), "0,2,3");
        QCOMPARE(shop.view().sent, 4);

        must(shop.workspace().store().write([](Transaction &tx) { tx.db.run("DELETE FROM ledger"); }));
        shop.send();
        QCOMPARE(shop.inboxUsers(), "0,2,3");
    }

    void killsNeitherRepeatNorSkip()
    {
        constexpr int Users = 6 * AudiencePage;
        MessageShop shop(Users);
        shop.setCampaign("templates = ['hello.md', 'hello.md']\nmark = 'meta.sent'");
        must(sendCampaign(shop.workspace(), "c"));
        QRandomGenerator chance(7);
        int kills = 0;
        for (qint64 sent = 0; sent < 2 * Users; sent = shop.view().sent, ++kills) {
            const auto engine = shop.spawn({"run"});
            waitUntil([&] { return shop.view().sent > sent; });
            QThread::msleep(chance.bounded(40)); // Chooses where in a page the kill lands.
            engine->kill();
            engine->waitForFinished();
        }
        shop.runUntilIdle();
        QVERIFY(kills > 1);
        QCOMPARE(shop.sql("SELECT count(*) || ' ' || count(DISTINCT user_id) FROM messages"), "60000 30000");
        QCOMPARE(shop.sql("SELECT count(*) FROM users WHERE meta ->> 'sent'"), "30000");
        QCOMPARE(shop.view().sent, 2 * Users);
    }

    void aPageWithNobodyDueDoesNotEndTheRun()
    {
        MessageShop shop(2 * AudiencePage + 1);
        shop.sql(u"UPDATE users SET welcomed = TRUE WHERE id BETWEEN 2 AND %1"_s.arg(2 * AudiencePage));
        shop.setCampaign("mark = 'welcomed'\nevery = '1h'");
        shop.runUntilIdle();
        QCOMPARE(shop.inboxUsers(), u"1,%1"_s.arg(2 * AudiencePage + 1));
        QVERIFY_CONTAINS(shop.fateOf("2"), "already has the mark");
        QVERIFY_CONTAINS(shop.fateOf("0"), "not in the audience");
    }

    void aRowThatCannotTakeTheMarkStopsNobody()
    {
        MessageShop shop(3);
        shop.sql("UPDATE users SET meta = '{broken' WHERE id = 2");
        shop.setCampaign("mark = 'meta.sent'");
        shop.send();
        shop.send();
        QCOMPARE(shop.inboxUsers(), "1,2,3");
        QCOMPARE(shop.sql("SELECT meta FROM users"), "{\"sent\":true},{broken,{\"sent\":true}");
    }

    void aLargeFirstRunWaitsForARelease()
    {
        MessageShop shop(101);
        shop.setCampaign("cron = '0 9 * * *'");
        shop.runUntilIdle();
        QVERIFY_CONTAINS(shop.job(1).error, "101 users");
        QVERIFY_CONTAINS(shop.job(1).error, "u1@shop.example: For User 1");
        shop.act(ActionKind::Cancel, {1});
        shop.runUntilIdle();
        QCOMPARE(shop.stateOf(2), JobState::Held);
        QCOMPARE(shop.view().sent, 0);
        shop.act(ActionKind::Release, {2});
        shop.runUntilIdle();
        QCOMPARE(shop.view().sent, 101);

        shop.sql("INSERT INTO users (id) SELECT id + 1000 FROM users");
        shop.runUntilIdle();
        QCOMPARE(shop.view().sent, 202);
    }

    void remindsOncePerPeriod()
    {
        MessageShop shop(1);
        shop.setCampaign("every = '1h'\nrepeat = '7d'");
        for (const auto &[time, inbox] :
             {std::pair("2031-03-03T00:10:00Z", "1"), {"2031-03-09T23:50:00Z", "1"}, {"2031-03-10T00:10:00Z", "1,1"}}) {
            shop.clock.set(time);
            shop.runUntilIdle();
            QCOMPARE(shop.inboxUsers(), inbox);
        }
    }

    void remindsOncePerKeyAcrossPages()
    {
        MessageShop shop(AudiencePage / 2);
        shop.setCampaign(
            "audience = 'SELECT id, name, column1 AS due FROM users, (VALUES (1), (2), (3))'\nkey = 'due'");
        shop.send();
        shop.send();
        QCOMPARE(shop.sql("SELECT count(*) FROM messages").toInt(), 3 * AudiencePage / 2);
    }

    void sendsOneReceiptForEachEvent()
    {
        MessageShop shop(2);
        shop.write("templates/hello.md", "---\nsubject: Order {{ event.order }}\n---\nThanks");
        shop.setCampaign("on = 'orders'\nkey = 'order'");
        shop.push(
            "orders",
            "{\"user_id\":1,\"order\":7}\n{\"user_id\":\"1\",\"order\":8}\n{\"user_id\":1,\"order\":7}\n{\"user_id\":9,\"order\":9}\n{}");
        shop.runUntilIdle();
        QCOMPARE(shop.sql("SELECT subject FROM messages"), "Order 7,Order 8");
        QVERIFY_CONTAINS(shop.job(4).error, "no user 9");
        QVERIFY_CONTAINS(shop.job(5).error, "user_id");
        QCOMPARE(shop.cli({"send", "c"}).code, 2);
    }

    void aMisspeltNameStopsAllOfIt()
    {
        MessageShop shop(2);
        shop.write("templates/hello.md", "---\nsubject: x\n---\n{% if user.id == 2 %}{{ user.emial }}{% endif %}");
        shop.setCampaign("every = '1h'");
        QVERIFY_CONTAINS(shop.cli({"send", "c"}).err, "hello.md: Line 4");
        QCOMPARE(shop.cli({"check"}).code, 1);
        shop.runUntilIdle();
        QVERIFY_CONTAINS(shop.job(1).error, "Did you mean \"email\"?");
        QCOMPARE(shop.view().sent, 0);
    }

    void aMisspeltNameIsFoundBehindAnAlias()
    {
        MessageShop shop(3);
        shop.setCampaign("");
        const auto sendWith = [&](const QByteArray &use) {
            shop.write("templates/hello.md", "---\nsubject: x\n---\n{% assign u = user %}{% assign v = u %}"
                                             "{% if user.id == 3 %}"
                                                 + use + "{% endif %}");
            return shop.cli({"send", "c"});
        };
        QVERIFY_CONTAINS(sendWith("{{ u.nmae }}").err, "Line 4: \"nmae\" is not defined");
        QVERIFY_CONTAINS(sendWith("{{ v.name.frist }}").err, "\"frist\" is not defined");
        QCOMPARE(sendWith("{{ v.name.size }}{% for u in (1..2) %}{{ u }}{% endfor %}").code, 0);
    }

    void eachRunFailsWhileAUserDoes()
    {
        MessageShop shop(3);
        shop.write("templates/hello.md", "---\nsubject: x\n---\n{{ user.id | minus: 2 | abs | modulo: user.name }}");
        shop.sql("UPDATE users SET name = id - 2");
        shop.setCampaign("");
        for (int run = 0; run < 2; ++run) {
            shop.send();
            QCOMPARE(shop.view().phase, CampaignPhase::Failed);
            QVERIFY_CONTAINS(shop.view().lastRun->error, "User 2");
        }
        shop.sql("UPDATE users SET name = 1");
        shop.send();
        QCOMPARE(shop.view().phase, CampaignPhase::Sent);
        QCOMPARE(shop.inboxUsers(), "1,2,3");
    }

    void aLookUpSaysWhatHoldsTheMessageBack()
    {
        MessageShop shop(101);
        shop.setCampaign("every = '1h'\nquiet = '22:00-08:00'");
        shop.clock.set("2031-03-03T23:00:00Z");
        QVERIFY_CONTAINS(shop.fateOf("1"), "quiet hours until 08:00");
        shop.clock.advance(10h);
        QVERIFY_CONTAINS(shop.fateOf("1"), "the next run sends it");
        shop.runUntilIdle();
        QVERIFY_CONTAINS(shop.fateOf("1"), "Release job 1");
        shop.pause(true);
        QVERIFY_CONTAINS(shop.fateOf("1"), "paused");
    }

    void aTimeToSendIsInTheCampaignsZone()
    {
        for (const char *time : {"2099-03-01T09:00", "2099-03-01T00:00Z", "2099-03-01T01:00+01:00"}) {
            MessageShop shop(1);
            shop.setCampaign("");
            shop.configure(QString(shop.read("quayside.toml")).replace("'UTC'", "'Asia/Tokyo'"));
            QCOMPARE(shop.cli({"send", "c", "--at", "2099-03-01T25:00"}).code, 2);
            QCOMPARE(shop.cli({"send", "c", "--at", time}).code, 0);
            QVERIFY(shop.view().nextAt == toInstant(QDateTime({2099, 3, 1}, {0, 0}, Qt::UTC)));
        }
    }

    void fillsAnInboxThatExists()
    {
        MessageShop shop(3);
        shop.sql("CREATE TABLE notes (reader INTEGER CHECK (reader != 2), body TEXT, seen BOOLEAN)");
        shop.setCampaign(
            "mark = 'welcomed'\n[messages.inbox]\ntable = 'notes'\nuser_id = 'reader'\nmessage = 'body'\nread = 'seen'\n"
            "subject = ''\ncreatedAt = ''\nprocessed = ''\narchived = ''");
        shop.send();
        QCOMPARE(shop.sql("SELECT reader || body || seen FROM notes"), "1Hello **User 1**0,3Hello **User 3**0");
        QCOMPARE(shop.sql("SELECT id FROM users WHERE welcomed"), "1,3");
        QVERIFY_CONTAINS(shop.fateOf("2"), "CHECK");
        QCOMPARE(shop.view().failed, 1);
    }

    void waitsForItsTimeAndForQuietHoursToEnd()
    {
        MessageShop shop(1);
        shop.setCampaign("quiet = '22:00-08:00'");
        shop.clock.set("2031-03-03T20:00:00Z");
        must(sendCampaign(shop.workspace(), "c", shop.clock.now() + 3h));
        for (const auto &[hours, sent] : {std::pair(1h, 0), {3h, 0}, {7h, 0}, {2h, 1}}) {
            shop.clock.advance(hours);
            shop.runUntilIdle();
            QCOMPARE(shop.view().sent, sent);
        }
    }

    void refusesFaultySettings()
    {
        const QString start = "[messages]\ndatabase = 'sqlite:x'\n[campaigns.c]\ntemplates = 'a.md'\naudience = 'x'\n";
        for (const auto &[lines, fault] : {std::pair("channels = ['email']", "[mail]"),
                                           {"channels = ['sms']", "not one of"},
                                           {"every = '1m'\non = 'q'", "only one of"},
                                           {"quiet = 'night'", "two times"},
                                           {"mark = 'a;b'", "letters"},
                                           {"mark = 'a'\nrepeat = '1d'", "cannot go with"},
                                           {"on = 'q'\n[queues.q]\ncommand = ['x']", "one handler"}})
            QVERIFY_CONTAINS(errorOf(Settings::parse((start + lines).toUtf8(), QDir())), fault);
    }

    void theDemoSendsEachKind()
    {
        Shop shop;
        must(createDemoWorkspace(shop.path("demo")));
        const auto demo = must(Workspace::open(shop.path("demo")));
        must(sendCampaign(*demo, "announcement"));
        const auto service = must(Service::start(*demo, {.grace = 0s}));
        const auto sent = [&] {
            QStringList counts;
            for (const CampaignView &view : must(listCampaigns(*demo)))
                counts << view.name + ' ' + QString::number(view.sent);
            return counts.join(", ");
        };
        QTRY_COMPARE_WITH_TIMEOUT(sent(), "announcement 48, receipt 2, reminder 12, welcome 78", 30'000);
    }
};

QUAYSIDE_TEST(CampaignTest)
#include "campaign_test.moc"
