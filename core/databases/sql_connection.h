#pragma once

#include "core/base/clock.h"
#include "core/base/secret.h"

#include <QSqlDatabase>
#include <QUrl>

namespace quayside {

/// One of the shop's own databases.
struct SqlDatabase
{
    enum class Kind { Sqlite, Postgres, MariaDb };

    Kind kind = Kind::Sqlite;
    QUrl url; ///< For SQLite, only its path.
    Secret password;

    /// Reads "sqlite:PATH", "postgresql://…" or "mysql://…". A relative path starts at `base`.
    static Result<SqlDatabase> parse(const QString &text, const QDir &base);
    QString displayName() const;
};

/// An open Qt Sql connection, to be used and destroyed on the thread that opened it.
class SqlConnection
{
public:
    /// The server gives up on a statement after `timeout`.
    static Result<std::unique_ptr<SqlConnection>> open(const SqlDatabase &database, Duration timeout);
    ~SqlConnection();
    Q_DISABLE_COPY_MOVE(SqlConnection)

    QSqlDatabase &db() { return m_db; }
    /// Returns whether the connection still works.
    bool rollBack();

private:
    SqlConnection() = default;
    QSqlDatabase m_db;
};

} // namespace quayside
