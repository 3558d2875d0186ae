#include "core/databases/sql_session.h"

#include <QRegularExpression>
#include <QSqlDriver>
#include <QSqlField>

namespace quayside {

Result<std::unique_ptr<SqlSession>> SqlSession::open(const SqlDatabase &database, Access access)
{
    auto session = std::make_unique<SqlSession>();
    session->m_database = database;
    session->m_connection = TRY(SqlConnection::open(database, 10min));
    if (access == Access::ReadOnly && database.kind == SqlDatabase::Kind::Postgres) {
        // Behind a pooler, a setting of the session would stay with a connection that the shop then uses.
        session->m_guardsEachQuery = true;
    } else if (access == Access::ReadOnly) {
        TRY(session->run(session->pick(u"PRAGMA query_only = ON"_s, {}, u"SET SESSION TRANSACTION READ ONLY"_s)));
    } else if (database.kind == SqlDatabase::Kind::Sqlite) {
        TRY(session->run(u"PRAGMA cache_size = -16384"_s)); // A page of messages must fit, or it spills and syncs.
    }
    return session;
}

QString SqlSession::pick(const QString &sqlite, const QString &postgres, const QString &mariaDb) const
{
    using enum SqlDatabase::Kind;
    return m_database.kind == Sqlite ? sqlite : m_database.kind == Postgres ? postgres : mariaDb;
}

QString SqlSession::quoted(const QString &name) const
{
    // SQLite would read an unknown name in double quotes as text.
    const QString quote = pick(u"`"_s, u"\""_s, u"`"_s);
    return quote + QString(name).replace(quote, quote + quote).replace(u'.', quote + u'.' + quote) + quote;
}

QString SqlSession::literal(const QVariant &value) const
{
    if (value.typeId() == QMetaType::QByteArray && m_database.kind != SqlDatabase::Kind::Postgres)
        return u"X'%1'"_s.arg(QString::fromLatin1(value.toByteArray().toHex()));
    QSqlField field({}, value.metaType());
    field.setValue(value);
    return m_connection->db().driver()->formatValue(field);
}

QString SqlSession::literals(const QVariantList &values) const
{
    QStringList texts;
    for (const QVariant &value : values)
        texts << (value.typeId() == QMetaType::LongLong ? value.toString() : literal(value));
    return texts.join(u',');
}

Result<QSqlQuery> SqlSession::run(const QString &sql)
{
    if (!m_guardsEachQuery)
        return execute(sql);
    TRY(execute(u"BEGIN READ ONLY"_s));
    Result<QSqlQuery> rows = execute(sql);
    std::ignore = execute(u"ROLLBACK"_s); // The rows are all here, and the next query will notice a lost connection.
    return rows;
}

Result<QSqlQuery> SqlSession::execute(const QString &sql)
{
    QSqlQuery query(m_connection->db());
    query.setNumericalPrecisionPolicy(m_database.kind == SqlDatabase::Kind::Sqlite ? QSql::LowPrecisionDouble
                                                                                   : QSql::HighPrecision);
    query.setForwardOnly(m_database.kind == SqlDatabase::Kind::Sqlite);
    if (!query.exec(sql))
        return failure(query.lastError());
    return query;
}

Result<> SqlSession::insert(const QString &head, const QString &row, const QVariantList &values)
{
    constexpr size_t MostRows = 128;
    const qsizetype width = row.count(u'?');
    for (qsizetype done = 0; done < values.size();) {
        // Powers of two keep the prepared statements few.
        const auto rows = qsizetype(std::bit_floor(std::min<size_t>(MostRows, (values.size() - done) / width)));
        const QString sql = head + u" VALUES "_s + (row + u',').repeated(rows).chopped(1);
        const auto [entry, isNew] = m_prepared.try_emplace(sql, m_connection->db());
        QSqlQuery &query = entry->second;
        if (isNew && !query.prepare(sql))
            return failure(m_prepared.extract(entry).mapped().lastError());
        for (int i = 0; i < rows * width; ++i)
            query.bindValue(i, values[done++]);
        if (!query.exec())
            return failure(query.lastError());
    }
    return {};
}

Failure SqlSession::failure(const QSqlError &error)
{
    const auto isOneOf = [&](const QString &codes) {
        return error.nativeErrorCode().contains(QRegularExpression(QRegularExpression::anchoredPattern(codes)));
    };
    m_sawDuplicate = isOneOf(pick(u"19|1555|2067"_s, u"23505"_s, u"1062"_s));
    const bool isAboutTheData = isOneOf(pick(u"18|19|20|275|787|1299|1555|1811|2067"_s, u"(22|23|P0)..."_s,
                                             u"1048|1062|1264|1265|1292|1364|1366|1406|1452|1644|3819|4025"_s));
    const bool isAboutTheQuery = isOneOf(pick(u"1|8"_s, u"(42|25|0A)..."_s, u"1054|1060|1064|1146|1305|1792"_s));
    const QString reason = error.databaseText().isEmpty() ? error.text() : error.databaseText();
    return fail(Tr::tr("The database %1 says: %2").arg(m_database.displayName(), reason.simplified()),
                isAboutTheData    ? ErrorKind::Permanent
                : isAboutTheQuery ? ErrorKind::Usage
                                  : ErrorKind::Unreachable);
}

} // namespace quayside
