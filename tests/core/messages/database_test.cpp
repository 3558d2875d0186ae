#include "core/base/json.h"
#include "tests/rig/fault_proxy.h"
#include "tests/rig/message_shop.h"
#include "tests/rig/servers.h"

#include <QStandardPaths>
#include <mongoc/mongoc.h>

using namespace quayside;
using namespace quayside::test;

namespace {

struct MongoServer : Server
{
    MongoServer()
    {
        m_command = {"mongod",   "--bind_ip", "127.0.0.1",     "--port", QString::number(port()),
                     "--dbpath", path(),      "--nounixsocket"};
        start();
    }

    QString url() const { return u"mongodb://127.0.0.1:%1/shop"_s.arg(port()); }

    /// Takes JSON with single quotes, and gives the reply.
    QByteArray run(QString command) const
    {
        const QByteArray json = command.replace('\'', '"').toUtf8();
        mongoc_init();
        mongoc_client_t *client = mongoc_client_new(qPrintable(url()));
        bson_t *request = bson_new_from_json(reinterpret_cast<const uint8_t *>(json.constData()), -1, nullptr);
        bson_t reply;
        bson_error_t error;
        if (!request || !mongoc_client_command_simple(client, "shop", request, nullptr, &reply, &error))
            abortTest(json + " failed");
        char *text = bson_as_relaxed_extended_json(&reply, nullptr);
        const QByteArray answer = text;
        bson_free(text);
        bson_destroy(&reply);
        bson_destroy(request);
        mongoc_client_destroy(client);
        return must(compactJson(answer));
    }

    int count(const QString &collection, const QString &filter = "{}") const
    {
        return jsonText(run(u"{'count':'%1','query':%2}"_s.arg(collection, filter)), "n").toInt();
    }
};

/// Runs a new campaign for each exchange with the server, and loses that exchange's reply. Returns how many ran.
int loseEachReply(MessageShop &shop, const Server &server, const QString &url, const QString &audience)
{
    for (int step = 0;; ++step) {
        FaultProxy proxy(server.port());
        proxy.failAt(step, FaultProxy::Fault::LoseReply);
        // With the template of the last, it would be that one under a new name.
        shop.write(u"templates/%1.md"_s.arg(step), shop.read("templates/hello.md"));
        shop.configure(
            u"[messages]\ndatabase = '%1'\n[queues.campaigns]\nbackoff = '0s'\n"
            "[campaigns.c%2]\ntemplates = '%2.md'\naudience = '%3'\nevery = '1h'"_s
                .arg(QString(url).replace(QString::number(server.port()), QString::number(proxy.serverPort())))
                .arg(step)
                .arg(audience));
        shop.runUntilIdle();
        if (shop.view().phase != CampaignPhase::Active)
            abortTest(u"Step %1: %2"_s.arg(step).arg(shop.view().lastRun->error));
        if (!proxy.hasFailed())
            return step + 1;
    }
}

const QString AwkwardName = "O'Neil \\ größe 🙂 ?; --";

} // namespace

class DatabaseTest : public QObject
{
    Q_OBJECT

    static void deliversOnce(MessageShop &shop)
    {
        const QString flagged = "{\"sent\":true}";
        shop.sql(u"UPDATE users SET meta = '%1' WHERE id = 2"_s.arg(flagged));
        shop.sql("UPDATE users SET meta = '{\"kept\":1}' WHERE id = 3");
        shop.write("templates/hello.md",
                   "---\nsubject: " + AwkwardName.toUtf8() + "\n---\n{{ 6 | divided_by: user.id }} {{ user.name }}");
        shop.sql("UPDATE users SET meta = 'null' WHERE id = 4");
        shop.sql("INSERT INTO users (id) VALUES (0)");
        shop.setCampaign("mark = 'meta.sent'");
        shop.send();
        QCOMPARE(shop.sql("SELECT count(*) FROM messages").toInt(), AudiencePage);
        QCOMPARE(shop.sql("SELECT subject FROM messages WHERE user_id = 1"), AwkwardName);
        QCOMPARE(shop.sql("SELECT message FROM messages WHERE user_id < 4 ORDER BY id"), "6 User 1,2 User 3");
        QCOMPARE(shop.sql("SELECT meta FROM users WHERE id = 3").remove(' '), "{\"kept\":1,\"sent\":true}");
        QCOMPARE(shop.sql("SELECT meta FROM users WHERE id = 4").remove(' '), flagged);
        QVERIFY_CONTAINS(shop.fateOf("0"), "divides by zero");

        shop.sql("UPDATE users SET active = (id < 4)");
        shop.sql("DELETE FROM messages WHERE user_id > 1");
        must(shop.workspace().store().write([](Transaction &tx) { tx.db.run("DELETE FROM ledger"); }));
        shop.write("templates/hello.md", "---\nsubject: x\n---\n");
        shop.setCampaign("mark = 'welcomed'");
        shop.send();
        QCOMPARE(shop.inboxUsers(), "0,1,2");
        QCOMPARE(shop.sql("SELECT count(*) FROM users WHERE welcomed"), "4");

        shop.sql("ALTER TABLE users ADD COLUMN notes TEXT");
        shop.sql("UPDATE users SET notes = ''");
        shop.setCampaign("mark = 'notes.sent'");
        shop.send();
        QCOMPARE(shop.sql("SELECT notes FROM users WHERE id = 1").remove(' '), flagged);
        shop.setCampaign("mark = 'notes.mail.news.sent'");
        shop.send();
        QVERIFY_CONTAINS(shop.sql("SELECT notes FROM users WHERE id = 1").remove(' '), "\"mail\":{\"news\":" + flagged);
        shop.sql("DELETE FROM messages");
    }

    static void keepsEveryDigitOfAnId(MessageShop &shop)
    {
        shop.sql("DELETE FROM messages");
        shop.sql("CREATE TABLE accounts (id DECIMAL(20), balance DECIMAL(8, 2))");
        shop.sql("INSERT INTO accounts VALUES (1000000, 0.5), (9007199254740992, 0), (9007199254740993, 19.9)");
        shop.write("templates/hello.md",
                   "---\nsubject: x\n---\n{{ user.id }} {% if user.balance > 1 %}{{ user.balance }}{% endif %}");
        shop.setCampaign("audience = 'SELECT * FROM accounts'\non = 'orders'");
        shop.push("orders", "{\"user_id\":1000000}\n{\"user_id\":9007199254740993}");
        shop.runUntilIdle();
        QCOMPARE(shop.inboxUsers(), "1000000,9007199254740993");
        QCOMPARE(shop.sql("SELECT message FROM messages ORDER BY id"), "1000000,9007199254740993 19.9");
        shop.sql("DELETE FROM messages");
    }

    static void survivesLostReplies(MessageShop &shop, const Server &server, const QString &url)
    {
        const int campaigns = loseEachReply(shop, server, url, "SELECT * FROM users WHERE id < 2");
        QVERIFY(campaigns > 8);
        QCOMPARE(shop.sql("SELECT count(*) FROM messages").toInt(), 2 * campaigns);
    }

private slots:
    void sqlite()
    {
        MessageShop shop(AudiencePage + 1);
        deliversOnce(shop);
        const auto reader = must(
            SqlSession::open(must(SqlDatabase::parse("sqlite:shop.db", shop.path())), SqlSession::Access::ReadOnly));
        QVERIFY_CONTAINS(errorOf(reader->run("DELETE FROM users")), "readonly");
    }

    void postgres()
    {
        const Postgres server;
        MessageShop shop(AudiencePage + 1, server.url());
        deliversOnce(shop);
        survivesLostReplies(shop, server, server.url());
        keepsEveryDigitOfAnId(shop);

        shop.write("templates/hello.md",
                   "---\nsubject: x\n---\n{{ user.at | date: '%H:%M' }} {{ user.summer | date: '%H:%M' }}");
        shop.setCampaign(
            "key = 'at'\naudience = \"SELECT 1 AS id, timestamptz '2027-01-04 12:00Z' AS at, timestamptz '2027-07-04 12:00Z' AS summer\"");
        shop.configure(QString(shop.read("quayside.toml")).replace("'UTC'", "'Europe/Lisbon'"));
        shop.send();
        QCOMPARE(shop.sql("SELECT message FROM messages"), "12:00 13:00");
        QVERIFY(!shop.sql("SELECT occurrence FROM quayside_ledger WHERE occurrence LIKE '2027-01-0%'").endsWith('Z'));

        const auto reader =
            must(SqlSession::open(must(SqlDatabase::parse(server.url(), {})), SqlSession::Access::ReadOnly));
        QSqlQuery setting = must(reader->run("SHOW default_transaction_read_only"));
        QVERIFY(setting.next() && setting.value(0) == "off");
        shop.sql("CREATE SEQUENCE numbers");
        shop.setCampaign("audience = \"SELECT nextval('numbers') AS id\"");
        QVERIFY_CONTAINS(errorOf(sendCampaign(shop.workspace(), "c")), "read-only");
    }

    void mariaDb()
    {
        const MariaDb server;
        MessageShop shop(AudiencePage + 1, server.url());
        deliversOnce(shop);
        survivesLostReplies(shop, server, server.url());
        keepsEveryDigitOfAnId(shop);

        shop.write("templates/hello.md", "---\nsubject: x\n---\n");
        shop.setCampaign("audience = 'SELECT CAST(id AS CHAR) COLLATE utf8mb4_bin AS id FROM users'\non = 'orders'");
        const JobId byText = shop.push("orders", "{\"user_id\":\"7\"}");
        shop.runUntilIdle();
        QCOMPARE(shop.job(byText).error, "");
        shop.sql("ALTER TABLE messages ENGINE = MyISAM");
        const JobId refused = shop.push("orders", "{\"user_id\":\"8\"}");
        shop.runUntilIdle();
        QVERIFY_CONTAINS(shop.job(refused).error, "has no transactions");
        QCOMPARE(shop.inboxUsers(), "7");

        shop.sql("CREATE SEQUENCE numbers");
        shop.setCampaign("audience = 'SELECT nextval(numbers) AS id'");
        QVERIFY_CONTAINS(errorOf(sendCampaign(shop.workspace(), "c")), "READ ONLY");
    }

    void mongoDb()
    {
        if (QStandardPaths::findExecutable("mongod").isEmpty())
            QSKIP("mongod is not installed");
        const MongoServer server;
        QStringList users{"{'_id':'text'}", "{'_id':{'$oid':'0123456789abcdef01234567'},'name':'Ada'}",
                          "{'_id':-1,'meta':{'sent':true}}", "{'_id':-2,'name':'Refused'}", "{'_id':-3,'meta':null}"};
        for (int id = 0; id < AudiencePage; ++id)
            users << u"{'_id':%1}"_s.arg(id);
        server.run(u"{'insert':'users','documents':[%1]}"_s.arg(users.join(',')));
        server.run("{'create':'messages','validator':{'subject':{'$ne':'For Refused'}}}");
        MessageShop shop(1);
        shop.setCampaign("audience = '{}'\nmark = 'meta.sent'", server.url());
        shop.send();
        QCOMPARE(server.count("messages"), AudiencePage + 3);
        QCOMPARE(server.count("messages", "{'user_id':{'$type':'objectId'},'message':'Hello **Ada**','read':false}"),
                 1);
        QCOMPARE(server.count("users", "{'meta.sent':true}"), AudiencePage + 4);
        QVERIFY_CONTAINS(shop.fateOf("-2"), "validation");

        server.run("{'update':'users','updates':[{'q':{},'u':{'$unset':{'meta':1}},'multi':true}]}");
        server.run("{'delete':'messages','deletes':[{'q':{},'limit':0}]}");
        shop.send();
        QCOMPARE(server.count("messages"), 1); // Only the user who had the mark and no message.

        const int campaigns = loseEachReply(shop, server, server.url(), "{\"name\":\"Ada\"}");
        QVERIFY(campaigns > 3);
        QCOMPARE(server.count("messages"), 1 + campaigns);

        shop.setCampaign("audience = '{}'\non = 'orders'", server.url());
        shop.push("orders", "{\"user_id\":\"0123456789abcdef01234567\"}\n{\"user_id\":5}\n{\"user_id\":\"text\"}");
        shop.runUntilIdle();
        QCOMPARE(server.count("messages"), 4 + campaigns);
        shop.write("templates/hello.md", "---\nsubject: {{ user.nmae }}\n---\n");
        QVERIFY_CONTAINS(errorOf(checkCampaign(shop.workspace(), "c")), "Line 2");
    }

    void mongoDbTellsIdsAndNestedNamesApart()
    {
        if (QStandardPaths::findExecutable("mongod").isEmpty())
            QSKIP("mongod is not installed");
        const MongoServer server;
        server.run("{'insert':'users','documents':[{'_id':7},{'_id':'7'},{'_id':'8','meta':{'w':1}}]}");
        MessageShop shop(1);
        shop.setCampaign("audience = '{}'\nmark = 'meta.sent'", server.url());
        shop.write("templates/hello.md", "---\nsubject: x\n---\n{{ user.meta.ww }}");
        QVERIFY_CONTAINS(errorOf(sendCampaign(shop.workspace(), "c")), "Line 4: \"ww\" is not defined");

        shop.write("templates/hello.md", "---\nsubject: x\n---\n{{ user.meta.w }}");
        shop.send();
        for (const char *user : {"{'user_id':7}", "{'user_id':'7'}", "{'user_id':'8','message':'1'}"})
            QCOMPARE(server.count("messages", user), 1);
        for (const char *user : {"7", "\"7\"", "8"})
            QVERIFY_CONTAINS(shop.fateOf(user), "inbox Sent");

        shop.setCampaign("audience = '{}'\non = 'orders'", server.url());
        shop.push("orders", "{\"user_id\":7}\n{\"user_id\":\"8\"}");
        shop.runUntilIdle();
        QCOMPARE(server.count("messages"), 4);
        QCOMPARE(shop.view().failed, 1);

        const QString uuid = "{'$binary':{'base64':'AAECAwQFBgcICQoLDA0ODw==','subType':'04'}}";
        server.run("{'insert':'users','documents':[{'_id':" + uuid + "}]}");
        shop.push("orders", "{\"user_id\":\"00010203-0405-0607-0809-0a0b0c0d0e0f\"}");
        shop.runUntilIdle();
        QCOMPARE(server.count("messages", "{'user_id':" + uuid + '}'), 1);
    }

    void aMongoDbPasswordIsNeverTakenForAHost()
    {
        MessageShop shop(1);
        shop.setCampaign("audience = '{}'", "mongodb://shop:open@sesame@127.0.0.1:1/shop");
        QCOMPARE(errorOf(checkCampaign(shop.workspace(), "c")), "In the MongoDB URL, write the password's @ as %40.");
    }

    void aKilledEngineLeavesNoCountersOfLibmongoc()
    {
        Shop shop("[queues.q]\ncommand = ['true']");
        const auto engine = shop.spawn({"run"});
        shop.awaitState(shop.push("q", "1"), JobState::Done);
        const QString counters = u"/dev/shm/mongoc-%1"_s.arg(engine->processId());
        engine->kill();
        engine->waitForFinished();
        QVERIFY(!QFile::exists(counters));
    }
};

QUAYSIDE_TEST(DatabaseTest)
#include "database_test.moc"
