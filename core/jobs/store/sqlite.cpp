#include "core/jobs/store/sqlite.h"

#include "core/jobs/job.h"

#include <sqlite3.h>

#include <thread>

namespace quayside {
namespace {

[[noreturn]] void throwLastError(sqlite3 *connection)
{
    const int code = sqlite3_errcode(connection) & 0xff;
    QString message = QString::fromUtf8(sqlite3_errmsg(connection));
    // SQLite's own words are the same for a full disk, a missing right and a failing drive.
    if (const int cause = sqlite3_system_errno(connection); cause && (code == SQLITE_IOERR || code == SQLITE_CANTOPEN))
        message += u" (%1)"_s.arg(qt_error_string(cause));
    throw SqlError{message, code == SQLITE_CORRUPT || code == SQLITE_NOTADB};
}

void checkBound(int code, sqlite3_stmt *statement)
{
    if (code != SQLITE_OK)
        throwLastError(sqlite3_db_handle(statement));
}

QByteArray withStateNumbers(std::string_view sql)
{
    QByteArray text(sql.data(), qsizetype(sql.size()));
    if (text.contains('{')) {
        for (const JobState state : StateNames.values())
            text.replace('{' + StateNames.of(state).toLatin1() + '}', QByteArray::number(std::to_underlying(state)));
    }
    return text;
}

// SQLite's own handler backs off to 100 ms, and so keeps missing the short gaps between a busy engine's commits.
int waitForLock(void *waitingSince, int tries)
{
    auto &since = *static_cast<Steady::time_point *>(waitingSince);
    if (tries == 0)
        since = Steady::now();
    const bool isPatient = Steady::now() - since < 2min;
    std::this_thread::sleep_for(250us);
    return isPatient;
}

void configureLibraryOnce()
{
    // The statistics put one lock around every allocation.
    [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

} // namespace

Query::~Query()
{
    if (m_statement) {
        sqlite3_reset(m_statement);
        sqlite3_clear_bindings(m_statement);
    }
}

void Query::bind(int index, qint64 value)
{
    checkBound(sqlite3_bind_int64(m_statement, index, value), m_statement);
}

void Query::bind(int index, double value)
{
    checkBound(sqlite3_bind_double(m_statement, index, value), m_statement);
}

void Query::bind(int index, const QString &text)
{
    bind(index, text.toUtf8());
}

void Query::bind(int index, const QByteArray &text)
{
    checkBound(sqlite3_bind_text64(m_statement, index, text.constData(), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8),
               m_statement);
}

void Query::bind(int index, const Blob &blob)
{
    checkBound(sqlite3_bind_blob64(m_statement, index, blob.bytes.constData(), blob.bytes.size(), SQLITE_TRANSIENT),
               m_statement);
}

void Query::bind(int index, std::span<const qint64> numbers)
{
    std::string array = "[";
    for (const qint64 number : numbers)
        array.append(array.size() > 1 ? "," : "").append(std::to_string(number));
    bind(index, QByteArray::fromStdString(array + ']'));
}

void Query::lend(int index, QByteArrayView text)
{
    if (!text.isEmpty())
        checkBound(sqlite3_bind_text(m_statement, index, text.data(), int(text.size()), SQLITE_STATIC), m_statement);
}

bool Query::next()
{
    const int code = sqlite3_step(m_statement);
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        throwLastError(sqlite3_db_handle(m_statement));
    return code == SQLITE_ROW;
}

bool Query::isNull(int column) const
{
    return sqlite3_column_type(m_statement, column) == SQLITE_NULL;
}

qint64 Query::integer(int column) const
{
    return sqlite3_column_int64(m_statement, column);
}

double Query::real(int column) const
{
    return sqlite3_column_double(m_statement, column);
}

QByteArrayView Query::bytes(int column) const
{
    const auto *data = static_cast<const char *>(sqlite3_column_blob(m_statement, column));
    return {data, data ? sqlite3_column_bytes(m_statement, column) : 0};
}

Database::Database(const QString &path, Access access)
{
    configureLibraryOnce();
    const int mode = access == Access::ReadOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    if (sqlite3_open_v2(path.toUtf8().constData(), &m_connection, mode | SQLITE_OPEN_NOMUTEX, nullptr) != SQLITE_OK) {
        const std::unique_ptr<sqlite3, int (*)(sqlite3 *)> unusable(m_connection, sqlite3_close);
        throwLastError(m_connection);
    }
    sqlite3_busy_handler(m_connection, waitForLock, &m_waitingSince);
    // Having a hook also turns off automatic checkpoints, which Store must make itself.
    const auto noteLogSize = [](void *logPages, sqlite3 *, const char *, int pages) {
        *static_cast<std::optional<int> *>(logPages) = pages;
        return SQLITE_OK;
    };
    sqlite3_wal_hook(m_connection, noteLogSize, &m_logPages);
}

Database::~Database()
{
    for (const auto &[sql, statement] : m_statements)
        sqlite3_finalize(statement);
    sqlite3_close(m_connection);
}

void Database::define(const char *name, Predicate predicate)
{
    const auto call = [](sqlite3_context *context, int, sqlite3_value **values) {
        const auto bytesOf = [](sqlite3_value *value) {
            const auto *data = static_cast<const char *>(sqlite3_value_blob(value));
            return QByteArrayView(data, data ? sqlite3_value_bytes(value) : 0);
        };
        sqlite3_result_int(
            context, reinterpret_cast<Predicate>(sqlite3_user_data(context))(bytesOf(values[0]), bytesOf(values[1])));
    };
    if (m_functions.insert(name).second
        && sqlite3_create_function(m_connection, name, 2, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
                                   reinterpret_cast<void *>(predicate), call, nullptr, nullptr)
               != SQLITE_OK)
        throwLastError(m_connection);
}

void Database::runScript(std::string_view sql)
{
    if (sqlite3_exec(m_connection, withStateNumbers(sql).constData(), nullptr, nullptr, nullptr) != SQLITE_OK)
        throwLastError(m_connection);
}

// Before SQLite 3.51.3, a checkpoint that races another connection's commit can lose that commit (the "WAL-reset bug").
// Drivers checkpoint by default, and skip it when they cannot have this lock.
void Database::beginWrite()
{
    Steady::time_point since;
    for (int tries = 0;; ++tries) {
        run("BEGIN IMMEDIATE");
        const int code = changeCheckpointLock(SQLITE_SHM_LOCK);
        m_blocksCheckpoints = code == SQLITE_OK;
        if (m_blocksCheckpoints)
            return;
        rollBack(); // Some kinds of checkpoint wait for the write lock.
        if (code != SQLITE_BUSY || !waitForLock(&since, tries))
            throw SqlError{QString::fromUtf8(sqlite3_errstr(code))};
    }
}

void Database::endWrite()
{
    rollBack();
    if (std::exchange(m_blocksCheckpoints, false))
        changeCheckpointLock(SQLITE_SHM_UNLOCK);
}

int Database::changeCheckpointLock(int change)
{
    constexpr int CheckpointLock = 1; // As "WAL-mode File Format" numbers them.
    sqlite3_file *file = nullptr;
    sqlite3_file_control(m_connection, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void *>(&file));
    return file->pMethods->xShmLock(file, CheckpointLock, 1, change | SQLITE_SHM_SHARED);
}

void Database::rollBack()
{
    if (isInTransaction())
        sqlite3_exec(m_connection, "ROLLBACK", nullptr, nullptr, nullptr);
}

bool Database::isInTransaction() const
{
    return !sqlite3_get_autocommit(m_connection);
}

qint64 Database::changedRows() const
{
    return sqlite3_changes64(m_connection);
}

qint64 Database::lastInsertedId() const
{
    return sqlite3_last_insert_rowid(m_connection);
}

void Database::checkpoint()
{
    run("PRAGMA wal_checkpoint(PASSIVE)");
}

void Database::keepLogOnClose()
{
    sqlite3_db_config(m_connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

sqlite3_stmt *Database::prepared(std::string_view sql)
{
    if (const auto known = m_statements.find(sql); known != m_statements.end())
        return known->second;
    sqlite3_stmt *statement = nullptr;
    if (sqlite3_prepare_v2(m_connection, withStateNumbers(sql).constData(), -1, &statement, nullptr) != SQLITE_OK)
        throwLastError(m_connection);
    return m_statements.emplace(sql, statement).first->second;
}

} // namespace quayside
