#include "core/base/json.h"
#include "core/nsq/client/deflate.h"
#include "core/nsq/client/protocol.h"
#include "core/nsq/client/ready_shares.h"
#include "core/nsq/intake/bodies.h"
#include "core/nsq/nsq_settings.h"
#include "core/nsq/remote/envelopes.h"
#include "core/nsq/threads.h"
#include "tests/support/test.h"

#include <numeric>

namespace quayside::test {

using namespace nsq;

class ProtocolTest : public QObject
{
    Q_OBJECT

    static QByteArray anyBytes() { return QByteArray::fromStdString(*rc::gen::arbitrary<std::string>()); }
    static QByteArray word(qsizetype value)
    {
        return QByteArray::fromHex(QByteArray::number(value, 16).rightJustified(8, '0'));
    }

    /// Takes a piece of any size off the front.
    static QByteArray nextPiece(QByteArray &stream)
    {
        const QByteArray piece = stream.left(*rc::gen::inRange(1, 60));
        stream.remove(0, piece.size());
        return piece;
    }

private slots:
    void framesSurviveAnySplittingAndCompression()
    {
        QVERIFY(rc::check([] {
            const bool isPacked = *rc::gen::arbitrary<bool>();
            Deflate server;
            Deflate client;
            QList<std::pair<FrameType, QByteArray>> sent;
            QByteArray stream;
            for (int left = *rc::gen::inRange(0, 12); left > 0; --left) {
                const auto &[type, data] = sent.emplaceBack(FrameType(*rc::gen::inRange(0, 3)), anyBytes());
                const QByteArray frame = word(data.size() + 4) + word(int(type)) + data;
                stream += isPacked ? server.pack(frame) : frame;
            }
            FrameReader reader;
            QList<std::pair<FrameType, QByteArray>> read;
            while (!stream.isEmpty()) {
                reader.add(isPacked ? must(client.unpack(nextPiece(stream))) : nextPiece(stream));
                while (const std::optional<Frame> frame = must(reader.next()))
                    read.emplaceBack(frame->type, frame->data.toByteArray());
            }
            RC_ASSERT(read == sent);
            RC_ASSERT(reader.takeRest().isEmpty());
        }));
    }

    void refusesWhatIsNotAFrameBeforeItHasArrived()
    {
        const auto errorFor = [](const QByteArray &bytes) {
            FrameReader reader;
            reader.add(bytes);
            return errorOf(reader.next());
        };
        QVERIFY_CONTAINS(errorFor("HTTP/1.1 400 Bad Request"), "TCP port");
        QVERIFY_CONTAINS(errorFor(word(3) + word(0)), "TCP port");
        QVERIFY_CONTAINS(errorFor(word(0x7fffffff) + word(2)), "64 MiB");
        QVERIFY(!Message::parse("too short"));
    }

    void sharesFillTheCapacityAndNeverPassIt()
    {
        QVERIFY(rc::check([] {
            const Steady::time_point now = Steady::now();
            const int capacity = *rc::gen::inRange(0, 40);
            std::vector<Demand> nodes(*rc::gen::inRange(0, 8));
            int held = 0;
            int limits = 0;
            for (Demand &node : nodes) {
                node.limit = *rc::gen::inRange(0, 15);
                node = {*rc::gen::inRange(0, node.limit + 1), node.limit, *rc::gen::arbitrary<bool>(),
                        now - Duration(*rc::gen::inRange(0, 2000))};
                held += node.held;
                limits += node.limit;
            }
            const std::vector<int> shares = shareReady(capacity, nodes, now);
            RC_ASSERT(std::reduce(shares.begin(), shares.end()) == std::clamp(capacity, held, limits));
            for (size_t i = 0; i < nodes.size(); ++i)
                RC_ASSERT(shares[i] >= nodes[i].held && shares[i] <= nodes[i].limit);
        }));
    }

    void busyNodesGetEqualTurnsWithFewerSlotsThanNodes()
    {
        QVERIFY(rc::check([] {
            std::vector<Demand> nodes(*rc::gen::inRange(2, 9), {.limit = 2500});
            const int capacity = *rc::gen::inRange(1, int(nodes.size()));
            std::vector<int> served(nodes.size());
            Steady::time_point now = Steady::now();
            for (int round = 0; round < 50; ++round) {
                const std::vector<int> shares = shareReady(capacity, nodes, now);
                for (size_t i = 0; i < nodes.size(); ++i) {
                    served[i] += shares[i];
                    nodes[i].lastTurn = shares[i] > 0 ? (now += 1ms) : nodes[i].lastTurn;
                }
            }
            RC_ASSERT(std::ranges::min(served) >= 50 / int(nodes.size()));
        }));
    }

    void aDryNodeTakesASlotOnlyToBeProbed()
    {
        const Steady::time_point now = Steady::now();
        const std::vector<Demand> nodes{{0, 2500, true, now}, {0, 2500, false, now}};
        QCOMPARE(shareReady(4, nodes, now), (std::vector{0, 4}));
        QCOMPARE(shareReady(4, nodes, now + ProbeInterval), (std::vector{1, 3}));
    }

    void everyBodyBecomesJsonAndComesBack()
    {
        QVERIFY(rc::check([] {
            const QByteArray body = *rc::gen::element(""_ba, "\xEF\xBB\xBF"_ba, "{"_ba, "é\""_ba) + anyBytes();
            const WrappedBody wrapped = wrapBody(body);
            RC_ASSERT(must(compactJson(wrapped.payload)) == wrapped.payload);
            RC_ASSERT(unwrapBody(wrapped) == compactJson(body).value_or(body));
        }));
    }

    void anOrderCannotNameJustAnyTopicForItsAnswer()
    {
        const Order order{"ticket", AnswerTopicPrefix + "1", R"({"price":1.10})"};
        QCOMPARE(Order::from(order.json())->payload, order.payload);
        QVERIFY(!Order::from(Order{"ticket", "invoices", "{}"}.json()));
        QVERIFY(!Order::from(Order{"ticket", AnswerTopicPrefix + "1\nPUB x", "{}"}.json()));
    }

    void aLoopWithinAnEventGetsTheEventsBehindIt()
    {
        bool hasCome = false;
        bool cameInTime = false;
        const auto await = [&] {
            const QDeadlineTimer deadline(2s);
            runLoopUntil([&] { return hasCome || deadline.hasExpired(); });
            cameInTime = hasCome;
        };
        QMetaObject::invokeMethod(this, await, Qt::QueuedConnection);
        QMetaObject::invokeMethod(this, [&] { hasCome = true; }, Qt::QueuedConnection);
        QCoreApplication::processEvents();
        QVERIFY(cameInTime);
    }

    void checksNamesAndAddresses()
    {
        QVERIFY(checkName("a.b_c-1#ephemeral"));
        for (const QString &name : {u""_s, u"a b"_s, u"a\n"_s, u"é"_s, u"#ephemeral"_s, QString(65, 'a')})
            QVERIFY_CONTAINS(errorOf(checkName(name)), "not a name");
        QCOMPARE(must(Node::parse("[::1]:4250")).name(), "[::1]:4250");
        QCOMPARE(must(Node::parse("queue.example")).http, QUrl("http://queue.example:4151"));
        QVERIFY_CONTAINS(errorOf(Node::parse("http://queue.example:4151")), "TCP address");
    }
};

QUAYSIDE_TEST(ProtocolTest)

} // namespace quayside::test

#include "protocol_test.moc"
