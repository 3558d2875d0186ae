#include "core/operations/backend.h"
#include "core/operations/steering.h"
#include "tests/rig/servers.h"
#include "tests/rig/shop.h"

using namespace quayside;
using namespace quayside::test;

class StoreTroubleTest : public QObject
{
    Q_OBJECT

    static QString alerting(const MailHost &mail, const WebServer &web)
    {
        return mail.settings()
               + u"[queues.hooks]\nhttp = '%1'\n[alerts]\nto = 'ops@shop.example'\nqueue = 'hooks'\n"_s.arg(
                   web.url("200"));
    }

private slots:
    void lowSpaceIsToldWithoutAJob()
    {
        const MailHost mail;
        const WebServer web;
        Shop shop(alerting(mail, web) + "low_space_mib = 2000000000");
        must(setEverythingPaused(shop.workspace(), true));
        shop.start();
        waitUntil([&] { return !must(listAlerts(shop.workspace(), 1)).isEmpty(); });
        QCOMPARE(mail.records().value(0)["Subject"], "[Quayside] The disk is running out of space");
        QVERIFY_CONTAINS(web.records().value(0)["body"].toString(), R"("alert":"space","status":"raised")");
        shop.stop();
        shop.start();
        shop.editByHand("2000000000", "1");
        waitUntil([&] { return web.records().size() == 2; });
        QVERIFY_CONTAINS(web.records()[1]["body"].toString(), R"("status":"cleared")");
        QCOMPARE(mail.records().size(), 2);
        QCOMPARE(shop.jobs({}).size(), 0);
    }

    void damageIsToldWhileTheEngineRuns()
    {
        const MailHost mail;
        const WebServer web;
        Shop shop(alerting(mail, web));
        shop.start();
        QVERIFY(!shop.workspace().store().read([](Database &) { throw SqlError{"a bad page", true}; }));
        waitUntil([&] { return !mail.records().isEmpty(); });
        QVERIFY_CONTAINS(mail.records()[0]["plain"].toString(), "is damaged");
    }

    void anEngineThatCannotStartTellsOnce()
    {
        const MailHost mail;
        const WebServer web;
        const Shop shop;
        shop.write("broken/quayside.toml", alerting(mail, web).toUtf8());
        shop.write("broken/quayside.db", QByteArray(4096, 'x'));
        for (int start = 0; start < 2; ++start)
            QCOMPARE(shop.cli({"-w", "broken", "run"}).code, 1);
        QCOMPARE(mail.records().size(), 1);
        QVERIFY_CONTAINS(web.records().value(0)["body"].toString(), "is damaged");
    }

    void anyExceptionEndsItsWriteAndGetsAnAnswer()
    {
        Shop shop("[queues.q]");
        const Result<> written = shop.workspace().store().write([](Transaction &tx) {
            pushJob(tx, {"q"}, {"1"});
            throw std::bad_alloc();
        });
        QVERIFY_CONTAINS(errorOf(written), "bad_alloc");
        QCOMPARE(shop.cli({"push", "q"}, "2").code, 0);
        QCOMPARE(shop.push("q", "3"), 2);

        Backend backend(shop.path(), {});
        QString answer;
        backend.ask(
            this, [](Workspace &) -> Result<int> { throw std::bad_alloc(); },
            [&](const Result<int> &reply) { answer = errorOf(reply); });
        QTRY_VERIFY(answer.contains("bad_alloc"));
    }
};

QUAYSIDE_TEST(StoreTroubleTest)
#include "store_trouble_test.moc"
