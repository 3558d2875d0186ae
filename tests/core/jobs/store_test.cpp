#include "core/jobs/claims.h"
#include "tests/rig/shop.h"

#include <future>

using namespace quayside;
using namespace quayside::test;

class StoreTest : public QObject
{
    Q_OBJECT

private slots:
    void migratesStepByStepAndRefusesTheFuture()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("store.db");
        const QList<Migration> first{{1, "CREATE TABLE things (name); INSERT INTO things VALUES ('kept')"}};
        const QList<Migration> second{{100, "ALTER TABLE things ADD size DEFAULT 7"}};
        must(Store::open(path, jobMigrations() + first));
        QVERIFY(!Store::open(path, jobMigrations() + first + second + QList<Migration>{{101, "not SQL"}}));

        const auto store = must(Store::open(path, jobMigrations() + first + second));
        QCOMPARE(must(store->read([](Database &db) { return db.column<QString>("SELECT name || size FROM things"); })),
                 {"kept7"});
        QVERIFY_CONTAINS(errorOf(Store::open(path, jobMigrations() + first)), "newer");
    }

    void firstStartsThatMeetShareOnePrivateStore()
    {
        const QTemporaryDir folder;
        std::array<std::future<Result<std::unique_ptr<Store>>>, 6> starts;
        for (auto &start : starts)
            start = std::async(std::launch::async,
                               [&] { return Store::open(folder.filePath("store.db"), jobMigrations()); });
        std::vector<std::unique_ptr<Store>> stores;
        for (auto &start : starts) {
            stores.push_back(must(start.get()));
            QCOMPARE(stores.back()->identity(), stores.front()->identity());
        }
        const QFileInfoList files = QDir(folder.path()).entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 3);
#ifdef Q_OS_UNIX // Qt does not read Windows' access lists.
        for (const QFileInfo &file : files)
            QVERIFY(!(file.permissions() & (QFile::ReadGroup | QFile::ReadOther)));
#endif
    }

    void aFullDiskIsNamedToEveryWriteOfItsGroup()
    {
        Shop shop;
        Store &store = shop.workspace().store();
        must(store.write([](Transaction &tx) { tx.db.run("PRAGMA max_page_count = 1"); }));
        const auto pushLarge = [&] {
            QStringList errors;
            for (int i = 0; i < 50; ++i)
                errors << errorOf(store.write([](Transaction &tx) { pushJob(tx, {"q"}, {QByteArray(100'000, '1')}); }));
            return errors;
        };
        std::array<std::future<QStringList>, 8> writers;
        for (auto &writer : writers)
            writer = std::async(std::launch::async, pushLarge);
        for (auto &writer : writers) {
            for (const QString &error : writer.get())
                QVERIFY_CONTAINS(error, "disk is full");
        }
        QVERIFY(shop.areCountsTrue());
    }

    void anErrorOfTheSystemIsNamed()
    {
        Shop shop;
        const QString error = errorOf(shop.workspace().store().copyTo(shop.path("nowhere/copy.db")));
        QVERIFY2(error.contains(QRegularExpression("No such file|Path not found|cannot find the path")),
                 qPrintable(error));
    }

    void anIdleEngineKeepsOtherProgramsLogSmall()
    {
        Shop shop("[queues.q]\nlate = '0s'");
        shop.runUntilIdle();
        Database other(shop.path("quayside.db"), Database::Access::ReadWrite);
        for (int i = 0; i < 10; ++i) {
            other.run("INSERT INTO new_jobs (queue, payload) VALUES ('q', json_quote(hex(zeroblob(500000))))");
            shop.clock.advance(10s);
            must(shop.workspace().store().write([](Transaction &) {}));
        }
        QVERIFY(QFileInfo(shop.path("quayside.db-wal")).size() < 3 << 20);
    }

    void aFailedWriteTakesNoOtherWithIt()
    {
        Shop shop;
        std::vector<std::jthread> writers;
        writers.reserve(8);
        for (int writer = 0; writer < 8; ++writer) {
            writers.emplace_back([&, isFaulty = writer % 2 == 1] {
                for (int i = 0; i < 50; ++i) {
                    std::ignore = shop.workspace().store().write([&](Transaction &tx) {
                        pushJob(tx, {isFaulty ? "faulty" : "sound"}, {"{}"});
                        if (isFaulty)
                            tx.db.run("DELETE FROM nowhere");
                    });
                }
            });
        }
        writers.clear();
        QCOMPARE(shop.jobs("sound").size(), 200);
        QCOMPARE(shop.jobs("faulty").size(), 0);
        QVERIFY(shop.areCountsTrue());
    }

    void aRescuedJobIsNotFinishedByItsOldOwner()
    {
        Shop shop("[queues.q]");
        const JobId id = shop.push("q", "1");
        must(shop.workspace().store().write([](Transaction &tx) {
            const ClaimedJob stale = claimJobs(tx, "q", 1, {1, 1}).front();
            endJob(tx, stale, {JobState::Waiting});
            claimJobs(tx, "q", 1, {2, 2});
            endJob(tx, stale, {JobState::Failed});
            finishJobRange(tx, stale.id, stale.id, stale.claim);
        }));
        QCOMPARE(shop.stateOf(id), JobState::Running);
        QVERIFY(shop.areCountsTrue());
    }

    void theLogOfWritesStaysSmall()
    {
        Shop shop("[queues.q]");
        const QByteArray payload = '"' + QByteArray(1 << 20, 'x') + '"';
        for (int i = 0; i < 100; ++i) {
            shop.push("q", payload);
            shop.count("q", JobState::Waiting);
        }
        QVERIFY(QFileInfo(shop.path("quayside.db-wal")).size() < 40 << 20);
    }

    void plainSqlPushesAsTheCliDoes()
    {
        Shop viaSql("[queues.q]");
        Shop viaApi("[queues.q]");
        QVERIFY(rc::check([&] {
            const auto pick = [](const QByteArrayList &values) {
                return values[*rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, values.size()))];
            };
            const NewJob job{"{\"n\":12345678901234567890.10}", pick({"", "", "a", "b", "c"}), pick({"", "x", "y"})};
            const PushOptions options{"q", *PriorityNames.find(pick({"low", "normal", "medium", "high", "critical"})),
                                      pick({"0", "3600"}).toInt() * 1s};
            must(viaApi.workspace().store().write([&](Transaction &tx) { pushJob(tx, options, job); }));
            must(viaSql.workspace().store().write([&](Transaction &tx) {
                tx.db.run("INSERT INTO new_jobs VALUES ('q', '{ \"n\" : 12345678901234567890.10 }', ?, ?, ?, ?)",
                          PriorityNames.of(options.priority), options.delay.count() / 1000, job.key, job.lane);
            }));
        }));
        const auto rowsOf = [](Shop &shop) {
            return must(shop.workspace().store().read([](Database &db) {
                return db.column<QString>(
                    "SELECT json_array(id, state, priority, due_at - created_at, key, lane, payload) FROM jobs");
            }));
        };
        QVERIFY(rowsOf(viaSql).size() > 20);
        QCOMPARE(rowsOf(viaSql), rowsOf(viaApi));
        QVERIFY(viaSql.areCountsTrue());
    }

    void plainSqlRefusesWhatIsWrong()
    {
        Shop shop;
        const auto insert = [&](const std::string &rest) {
            return errorOf(
                shop.workspace().store().write([&](Transaction &tx) { tx.db.run("INSERT INTO new_jobs " + rest); }));
        };
        QVERIFY_CONTAINS(insert("(queue, payload) VALUES ('q', '1'), ('q', '{oops')"), "not valid JSON");
        QVERIFY_CONTAINS(insert("(queue, payload, priority) VALUES ('q', '1', 'urgent')"), "priority must be");
        QVERIFY_CONTAINS(insert("(queue, payload, delay) VALUES ('q', '1', '5m')"), "number of seconds");
        QVERIFY(shop.jobs("q").isEmpty());
    }
};

QUAYSIDE_TEST(StoreTest)
#include "store_test.moc"
