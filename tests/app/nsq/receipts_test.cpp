#include "core/operations/nsq/nsq_views.h"
#include "tests/rig/message_shop.h"
#include "tests/rig/nsq_servers.h"

namespace quayside::test {

class ReceiptsTest : public QObject
{
    Q_OBJECT

    static QString subscription(const Nsqd &nsqd, const QString &queue)
    {
        return "[nsq]\n" + nsqd.settings() + u"[subscriptions.orders]\ntopic = 'orders'\nqueue = '%1'\n"_s.arg(queue);
    }

    static void publish(const Shop &shop, const QByteArray &lines)
    {
        QCOMPARE(shop.cli({"publish", "orders"}, lines).code, 0);
    }

private slots:
    void initTestCase() { REQUIRE_NSQ(); }

    void anOrderThatIsPublishedTwiceGetsOneReceipt()
    {
        const Nsqd nsqd;
        MessageShop shop(2);
        shop.write("templates/hello.md", "---\nsubject: x\n---\n{{ user.name }} {{ event.order_id }}");
        shop.setCampaign("on = 'receipts'\nkey = 'order_id'\n" + subscription(nsqd, "receipts"));
        publish(shop, "{\"user_id\":1,\"order_id\":\"A\"}\n{\"user_id\":2,\"order_id\":\"B\"}");
        publish(shop, "{\"user_id\":1,\"order_id\":\"A\"}\nnot an order");
        shop.runUntilIdle();
        QCOMPARE(shop.sql("SELECT message FROM messages ORDER BY id"), "User 1 A,User 2 B");
        QCOMPARE(shop.count("receipts", JobState::Done), 3);
        QVERIFY_CONTAINS(shop.jobs("receipts", {JobState::Failed}).value(0).error, "no \"user_id\"");
        for (const nsq::Reading &reading : must(snapshotOfNsq(shop.workspace(), {}, {})).sums())
            QCOMPARE(reading.unfinished(), 0);
    }

    void aRenamedQueueTakesNoMoreMessagesThanItHasSlots()
    {
        const Nsqd nsqd;
        Shop shop("[queues.w]\ncommand = ['sleep', '60']\n" + subscription(nsqd, "w"));
        publish(shop, QByteArray("{}\n").repeated(20));
        shop.start(0s);
        waitUntil([&] { return shop.count("w", JobState::Running) == 1; });
        QCOMPARE(shop.cli({"rename", "queues", "w", "work"}).code, 0);
        QTest::qWait(1500); // The engine goes on under the old name until it reads the settings again.
        QCOMPARE(shop.jobs("work").size(), 1);
    }

    void aReceiptFollowsTheJobThatAMessageMade()
    {
        const Nsqd nsqd;
        MessageShop shop(2);
        shop.writeScript(
            "print.sh",
            "while read -r job; do id=${job#*:}; echo \"{\\\"id\\\":${id%%,*},\\\"result\\\":\\\"a.pdf\\\"}\"; done");
        shop.write("templates/hello.md", "---\nsubject: x\n---\n{{ event.payload.order_id }} {{ event.result }}");
        shop.setCampaign(
            "on = 'receipts'\nkey = 'order_id'\n[queues.invoices]\nworker = ['./print.sh']\non_success = 'receipts'\n"
            + subscription(nsqd, "invoices"));
        publish(shop, "{\"user_id\":2,\"order_id\":\"A\"}\n{\"user_id\":2,\"order_id\":\"A\"}");
        shop.runUntilIdle();
        QCOMPARE(shop.count("receipts", JobState::Done), 2);
        QCOMPARE(shop.sql("SELECT user_id || ' ' || message FROM messages"), "2 A a.pdf");
    }
};

QUAYSIDE_TEST(ReceiptsTest)

} // namespace quayside::test

#include "receipts_test.moc"
