#include "core/jobs/store/store.h"

#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/jobs/store/store_files.h"

#include <QFileInfo>
#include <QLockFile>
#include <QScopeGuard>

namespace quayside {
namespace {

constexpr int ApplicationId = 0x51756179; // "Quay"
constexpr int PagesBetweenCheckpoints = 4000;
constexpr auto LongestUnwatchedLog = 1s;
/// Every command opens the store, so this must take no more than a few milliseconds.
constexpr qint64 LargestVerifiedOnOpen = qint64(2) << 20;

Result<> refuseNetworkShare(const QString &path)
{
    if (const QString folder = QFileInfo(path).absolutePath(); isOnNetworkShare(folder)) {
        return fail(
            Tr::tr("%1 is on a network share, where the store cannot be kept safely. Use a local disk.").arg(folder),
            ErrorKind::Usage);
    }
    return {};
}

int formatOf(Database &db)
{
    return *db.value<int>("PRAGMA user_version");
}

void migrate(Database &db, QList<Migration> migrations)
{
    const int current = formatOf(db);
    std::ranges::stable_sort(migrations, {}, &Migration::version);
    for (const Migration &migration : migrations) {
        if (migration.version > current) {
            db.runScript(migration.sql);
            db.runScript("PRAGMA user_version = " + std::to_string(migration.version));
        }
    }
    db.runScript("PRAGMA application_id = " + std::to_string(ApplicationId));
}

/// A store appears whole or not at all, so that an empty one is surely damage and never a first start.
Result<> createIfMissing(const QString &path, const QList<Migration> &migrations)
{
    if (QFileInfo::exists(path))
        return {};
    const Failure failure =
        fail(Tr::tr("Cannot make the store %1. Check that its folder may be written, and has room.").arg(path),
             ErrorKind::Transient);
    QLockFile turn(path + u"-making"_s);
    if (!turn.lock())
        return failure;
    if (QFileInfo::exists(path))
        return {};

    QFile draft(path + u"-draft"_s);
    draft.remove();
    const auto discard = qScopeGuard([&] { draft.remove(); });
    // The log and its index take their permissions from this file.
    if (!draft.open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner))
        return failure;
    draft.close();
    {
        Database db(draft.fileName(), Database::Access::ReadWrite);
        db.runScript("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; BEGIN");
        migrate(db, migrations);
        db.runScript("COMMIT; PRAGMA journal_mode = WAL");
    }
    const std::filesystem::path target = QFileInfo(path).filesystemAbsoluteFilePath();
    TRY(syncToDisk(draft.filesystemFileName()));
    return QFile::rename(draft.fileName(), path) ? syncToDisk(target.parent_path()) : failure;
}

QString damageMarkOf(const QString &path)
{
    return path + u"-damaged"_s;
}

void configure(Database &db)
{
    db.runScript("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA temp_store = MEMORY; "
                 "PRAGMA secure_delete = FAST");
}

void requireSound(Database &db, std::string_view check = "PRAGMA integrity_check(1)")
{
    if (const auto finding = db.value<QString>(check); finding != u"ok"_s)
        throw SqlError{finding.value_or(QString()).section(u'\n', -1), true};
}

void requireSoundIfSmall(Database &db, qint64 largestSize)
{
    if (*db.value<qint64>("PRAGMA page_count") * *db.value<qint64>("PRAGMA page_size") <= largestSize)
        requireSound(db, "PRAGMA quick_check(1)");
}

} // namespace

/// Nothing that `work` throws gets past this.
template <typename Work>
Result<> Store::guarded(const Work &work)
{
    return catchingAll([&]() -> Result<> {
        try {
            if constexpr (std::is_void_v<decltype(work())>)
                work();
            else
                TRY(work());
            return {};
        } catch (const SqlError &error) {
            return failure(error);
        }
    });
}

struct Store::PendingWrite
{
    const std::function<void(Transaction &)> &change;
    Result<> result;
    bool isSettled = false;
};

Result<std::unique_ptr<Store>> Store::open(const QString &path, const QList<Migration> &migrations, const Clock &clock)
{
    TRY(refuseNetworkShare(path));
    std::unique_ptr<Store> store(new Store(path, clock));
    TRY(store->prepare(migrations));
    return store;
}

Store::~Store()
{
    // The writer closes last, so it decides. An empty log may go: removing it changes nothing.
    if (m_writer && (!m_isOpen || m_isDamaged) && hasLog(m_path))
        m_writer->keepLogOnClose();
}

Result<> Store::prepare(const QList<Migration> &migrations)
try {
    if (const std::optional<QString> damage = damageInFiles(m_path))
        return failure({*damage, true});
    TRY(createIfMissing(m_path, migrations));
    m_writer = std::make_unique<Database>(m_path, Database::Access::ReadWrite);
    configure(*m_writer);

    if (m_writer->value<int>("PRAGMA application_id") != ApplicationId)
        return fail(Tr::tr("%1 is not a Quayside store.").arg(m_path));
    const int format = formatOf(*m_writer);
    const int newest = std::ranges::max(migrations, {}, &Migration::version).version;
    if (format > newest) {
        return fail(Tr::tr("%1 has format %2, and this Quayside reads up to %3. Use a newer Quayside.")
                        .arg(m_path)
                        .arg(format)
                        .arg(newest));
    }
    if (format < newest || QFileInfo::exists(damageMarkOf(m_path))) {
        requireSound(*m_writer);
        QFile::remove(damageMarkOf(m_path));
    } else {
        requireSoundIfSmall(*m_writer, LargestVerifiedOnOpen);
    }

    // A copy comes without the first of these.
    m_writer->runScript("PRAGMA journal_mode = WAL; PRAGMA cache_size = -8192; PRAGMA journal_size_limit = 67108864");
    if (format < newest)
        TRY(write([&](Transaction &tx) { migrate(tx.db, migrations); }));
    m_identities = Identities(*m_writer);
    m_logKnownAt = m_clock.now();
    m_isOpen = true;
    return {};
} catch (const SqlError &error) {
    return failure(error);
}

Result<> Store::commit(const std::function<void(Transaction &)> &change)
{
    if (m_isDamaged)
        return failure({Tr::tr("part of it could not be read"), true});
    PendingWrite mine{change};
    std::unique_lock lock(m_writeMutex);
    m_pending.push_back(&mine);
    m_groupCommitted.wait(lock, [&] { return mine.isSettled || !m_isCommitting; });
    if (mine.isSettled)
        return mine.result;

    const std::vector<PendingWrite *> group = std::exchange(m_pending, {});
    m_isCommitting = true;
    lock.unlock();
    const auto handOver = qScopeGuard([&] {
        lock.lock();
        m_isCommitting = false;
        for (PendingWrite *write : group)
            write->isSettled = true;
        m_groupCommitted.notify_all();
    });
    commitGroup(group);
    checkpointIfDue();
    return mine.result;
}

void Store::commitGroup(const std::vector<PendingWrite *> &group)
{
    Database &db = *m_writer;
    const auto apply = [&](const PendingWrite &write) {
        return guarded([&] {
            Transaction tx(db, m_clock.now());
            write.change(tx);
            tx.saveCounts();
        });
    };
    const auto endWrite = qScopeGuard([&] { db.endWrite(); });
    const Result<> committed = guarded([&]() -> Result<> {
        db.beginWrite();
        if (group.size() == 1) {
            TRY(apply(*group.front()));
        } else {
            for (PendingWrite *write : group) {
                db.run("SAVEPOINT one_write");
                write->result = apply(*write);
                if (!write->result && (m_isDamaged || !db.isInTransaction()))
                    return write->result;
                if (!write->result)
                    db.run("ROLLBACK TO one_write");
                db.run("RELEASE one_write");
            }
        }
        db.run("COMMIT");
        return {};
    });
    for (PendingWrite *write : group) {
        if (write->result)
            write->result = committed;
    }
}

// A checkpoint must not race another program's commit: see Database::beginWrite(). So one connection holds the write
// lock while another checkpoints. FULL mode would not do: where it cannot get the lock, it goes on without.
void Store::checkpointIfDue()
{
    if (m_isDamaged || !isCheckpointDue())
        return;
    // A failure here leaves the log whole, and the next checkpoint tries again.
    std::ignore = withSpareConnection([&](Database &spare) {
        const auto unlock = qScopeGuard([&] { m_writer->rollBack(); });
        m_writer->run("BEGIN IMMEDIATE");
        spare.checkpoint();
    });
}

bool Store::isCheckpointDue()
{
    const Instant now = m_clock.now();
    const std::optional<int> pages = m_writer->takeLogPages();
    // Only a write tells the log's size, and other programs may be filling it while this one has nothing to write.
    if (!pages && std::chrono::abs(now - m_logKnownAt) < LongestUnwatchedLog)
        return false;
    m_logKnownAt = now;
    if (!pages)
        return true;
    if (*pages < m_checkpointedPages)
        m_checkpointedPages = 0;
    if (*pages - m_checkpointedPages < PagesBetweenCheckpoints)
        return false;
    m_checkpointedPages = *pages;
    return true;
}

Result<> Store::inSnapshot(const std::function<void(Database &)> &look)
{
    return withSpareConnection([&](Database &db) {
        db.run("BEGIN");
        look(db);
        db.rollBack();
    });
}

Result<> Store::withSpareConnection(const std::function<void(Database &)> &use)
{
    return guarded([&] {
        std::unique_ptr<Database> db;
        if (const std::lock_guard lock(m_spareMutex); !m_spares.empty()) {
            db = std::move(m_spares.back());
            m_spares.pop_back();
        }
        if (!db)
            db = connect();
        use(*db);
        const std::lock_guard lock(m_spareMutex);
        m_spares.push_back(std::move(db));
    });
}

Result<qint64> Store::version()
try {
    const std::lock_guard lock(m_watcherMutex);
    if (!m_watcher)
        m_watcher = connect();
    return *m_watcher->value<qint64>("PRAGMA data_version");
} catch (const SqlError &error) {
    return failure(error);
}

Result<> Store::verify()
{
    return withSpareConnection([](Database &db) { requireSound(db); });
}

Result<> Store::verifyIfSmall(qint64 largestSize)
{
    return withSpareConnection([&](Database &db) { requireSoundIfSmall(db, largestSize); });
}

Result<> Store::copyTo(const QString &path)
{
    return withSpareConnection([&](Database &db) { db.run("VACUUM INTO ?", path); });
}

std::unique_ptr<Database> Store::connect() const
{
    auto db = std::make_unique<Database>(m_path, Database::Access::ReadWrite);
    configure(*db);
    return db;
}

Failure Store::failure(const SqlError &error)
{
    if (!error.isDamage)
        return fail(Tr::tr("The store %1 failed: %2.").arg(m_path, error.message), ErrorKind::Transient);
    if (m_isOpen && !m_isDamaged.exchange(true))
        std::ignore = writeWholeFile(damageMarkOf(m_path), error.message.toUtf8() + '\n');
    return fail(Tr::tr("The store %1 is damaged: %2. It is left as it is. Restore a backup into a new folder, or to "
                       "start with no jobs, move away every file whose name starts with %3.")
                    .arg(m_path, error.message, QFileInfo(m_path).fileName()));
}

} // namespace quayside
