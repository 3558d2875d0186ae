#pragma once

#include "core/base/clock.h"

#include <memory>
#include <optional>
#include <set>
#include <span>
#include <unordered_map>

struct sqlite3;
struct sqlite3_stmt;

namespace quayside {

/// Thrown by everything here. Store turns it into a Result, so code inside a transaction need not check each call.
struct SqlError
{
    QString message;
    bool isDamage = false;
};

/// Bytes that need not be UTF-8. A plain QByteArray is stored as text.
struct Blob
{
    QByteArray bytes;
};

/// One use of a prepared statement.
class Query
{
public:
    explicit Query(sqlite3_stmt *statement) : m_statement(statement) {}
    Query(Query &&other) noexcept : m_statement(std::exchange(other.m_statement, nullptr)) {}
    ~Query();

    void bind(int index, qint64 value);
    void bind(int index, double value);
    void bind(int index, const QString &text);
    void bind(int index, const QByteArray &text);
    void bind(int index, const Blob &blob);
    void bind(int index, Instant instant) { bind(index, instant.time_since_epoch()); }
    void bind(int index, Duration duration) { bind(index, qint64(duration.count())); }
    /// As a JSON array, for `IN (SELECT value FROM json_each(?))`.
    void bind(int index, std::span<const qint64> numbers);
    /// Without a copy: the text must outlive this query. Empty text is NULL.
    void lend(int index, QByteArrayView text);

    template <typename T>
        requires std::is_integral_v<T> || std::is_enum_v<T>
    void bind(int index, T value)
    {
        bind(index, qint64(value));
    }

    template <typename T>
    void bind(int index, const std::optional<T> &value)
    {
        if (value)
            bind(index, *value);
    }

    /// Moves to the next row, if there is one.
    bool next();

    /// NULL reads as zero or empty, unless T is an optional.
    template <typename T>
    T at(int column) const
    {
        if constexpr (requires { T(std::nullopt); })
            return isNull(column) ? T() : T(at<typename T::value_type>(column));
        else if constexpr (std::is_same_v<T, QByteArray>)
            return bytes(column).toByteArray();
        else if constexpr (std::is_same_v<T, QByteArrayView>)
            return bytes(column);
        else if constexpr (std::is_same_v<T, QString>)
            return QString::fromUtf8(bytes(column));
        else if constexpr (std::is_same_v<T, Instant>)
            return Instant(Duration(integer(column)));
        else if constexpr (std::is_same_v<T, double>)
            return real(column);
        else
            return T(integer(column));
    }

    /// Reads the row's columns, in order, into `fields`.
    template <typename... Fields>
    void into(Fields &...fields) const
    {
        int column = 0;
        ((fields = at<Fields>(column++)), ...);
    }

    /// Good until the next row.
    QByteArrayView bytes(int column) const;

private:
    bool isNull(int column) const;
    qint64 integer(int column) const;
    double real(int column) const;

    sqlite3_stmt *m_statement;
};

/// A connection, for one thread at a time. It prepares each SQL text once. In that text, "{waiting}" and its like stand
/// for the numbers of job states, which must be literals for SQLite to use a partial index.
class Database
{
public:
    enum class Access { ReadOnly, ReadWrite };

    Database(const QString &path, Access access);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    template <typename... Arguments>
    Query query(std::string_view sql, const Arguments &...arguments)
    {
        Query query(prepared(sql));
        [[maybe_unused]] int index = 0;
        (query.bind(++index, arguments), ...);
        return query;
    }

    /// Returns the number of rows changed.
    template <typename... Arguments>
    qint64 run(std::string_view sql, const Arguments &...arguments)
    {
        query(sql, arguments...).next();
        return changedRows();
    }

    /// The first column of the first row; nothing if there is no row, or it is NULL.
    template <typename T, typename... Arguments>
    std::optional<T> value(std::string_view sql, const Arguments &...arguments)
    {
        Query row = query(sql, arguments...);
        return row.next() ? row.at<std::optional<T>>(0) : std::nullopt;
    }

    template <typename T, typename... Arguments>
    QList<T> column(std::string_view sql, const Arguments &...arguments)
    {
        QList<T> values;
        for (Query rows = query(sql, arguments...); rows.next();)
            values << rows.at<T>(0);
        return values;
    }

    template <typename... Arguments>
    bool exists(std::string_view sql, const Arguments &...arguments)
    {
        return query(sql, arguments...).next();
    }

    /// Makes `name(a, b)` a function in this connection's SQL. NULL reads as empty. Later calls do nothing.
    using Predicate = bool (*)(QByteArrayView, QByteArrayView);
    void define(const char *name, Predicate predicate);

    void runScript(std::string_view sql);
    /// Begins a write, and keeps other connections from checkpointing until endWrite().
    void beginWrite();
    /// Rolls back what was not committed. Never throws.
    void endWrite();
    /// Does nothing outside a transaction, and never throws.
    void rollBack();
    /// SQLite may end one by itself, when the disk is full or fails.
    bool isInTransaction() const;
    qint64 changedRows() const;
    qint64 lastInsertedId() const;

    /// The size of the write-ahead log after this connection's last commit; nothing if it has not written since the
    /// last call.
    std::optional<int> takeLogPages() { return std::exchange(m_logPages, std::nullopt); }
    /// Copies the log into the database, as far as readers allow.
    void checkpoint();
    /// Otherwise the last connection to close copies the log into the database, and removes it.
    void keepLogOnClose();

private:
    struct TextHash : std::hash<std::string_view>
    {
        using is_transparent = void;
    };

    sqlite3_stmt *prepared(std::string_view sql);
    int changeCheckpointLock(int change);

    sqlite3 *m_connection = nullptr;
    std::unordered_map<std::string, sqlite3_stmt *, TextHash, std::equal_to<>> m_statements;
    std::set<std::string, std::less<>> m_functions;
    bool m_blocksCheckpoints = false;
    std::optional<int> m_logPages;
    Steady::time_point m_waitingSince;
};

} // namespace quayside
