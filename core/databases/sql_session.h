#pragma once

#include "core/databases/sql_connection.h"

#include <QSqlError>
#include <QSqlQuery>

#include <map>

namespace quayside {

/// A connection to the shop's database that tells refused data (ErrorKind::Permanent) from all other trouble.
class SqlSession
{
public:
    enum class Access { ReadOnly, ReadWrite };

    static Result<std::unique_ptr<SqlSession>> open(const SqlDatabase &database, Access access);

    /// The text that suits this kind of database.
    QString pick(const QString &sqlite, const QString &postgres, const QString &mariaDb) const;
    QString quoted(const QString &name) const;
    QString literal(const QVariant &value) const;
    QString literals(const QVariantList &values) const;

    /// Sends the text as it is: Qt looks for no placeholders in it. A server's decimals come back as text.
    Result<QSqlQuery> run(const QString &sql);
    /// `head` ends before VALUES, and `row` has a "?" for each value of a row.
    Result<> insert(const QString &head, const QString &row, const QVariantList &values);
    /// Whether the last failure was that of a unique key.
    bool sawDuplicate() const { return m_sawDuplicate; }

private:
    Result<QSqlQuery> execute(const QString &sql);
    Failure failure(const QSqlError &error);

    SqlDatabase m_database;
    std::unique_ptr<SqlConnection> m_connection;
    std::map<QString, QSqlQuery> m_prepared;
    bool m_guardsEachQuery = false;
    bool m_sawDuplicate = false;
};

} // namespace quayside
