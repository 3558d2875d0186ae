#include "core/handlers/sql_connection.h"

#include <QSqlError>
#include <QSqlQuery>
#include <QUrlQuery>
#include <QUuid>

namespace quayside {
namespace {

struct SqlDriver
{
    QString name;
    QStringList options;
    QString limitStatement;
};

SqlDriver driverFor(SqlDatabase::Kind kind, Duration timeout)
{
    const qint64 milliseconds = std::min<qint64>(timeout.count(), std::numeric_limits<int>::max());
    switch (kind) {
    case SqlDatabase::Kind::Postgres:
        return {u"QPSQL"_s, {u"connect_timeout=30"_s}, u"SET statement_timeout = %1"_s.arg(milliseconds)};
    case SqlDatabase::Kind::MariaDb:
        return {u"QMYSQL"_s,
                {u"MYSQL_OPT_CONNECT_TIMEOUT=30"_s},
                u"SET max_statement_time = %1"_s.arg(double(milliseconds) / 1000)};
    case SqlDatabase::Kind::Sqlite:
        break;
    }
    return {u"QSQLITE"_s, {}, u"PRAGMA busy_timeout = %1"_s.arg(std::min<qint64>(milliseconds, 30'000))};
}

} // namespace

Result<SqlDatabase> SqlDatabase::parse(const QString &text, const QDir &base)
{
    if (text.startsWith(u"sqlite:"_s))
        return SqlDatabase{Kind::Sqlite,
                           QUrl::fromLocalFile(QDir::cleanPath(base.absoluteFilePath(text.section(u':', 1))))};
    const QUrl url(text);
    const bool isPostgres = url.scheme() == u"postgresql" || url.scheme() == u"postgres";
    if (!url.isValid() || (!isPostgres && url.scheme() != u"mysql" && url.scheme() != u"mariadb"))
        return fail(Tr::tr("It must start with sqlite:, postgresql:// or mysql://."));
    return SqlDatabase{isPostgres ? Kind::Postgres : Kind::MariaDb, url.adjusted(QUrl::RemovePassword),
                       Secret::literal(url.password())};
}

QString SqlDatabase::displayName() const
{
    return url.toDisplayString(QUrl::PreferLocalFile | QUrl::RemoveQuery);
}

Result<std::unique_ptr<SqlConnection>> SqlConnection::open(const SqlDatabase &database, Duration timeout)
{
    const auto unreachable = [&](const QString &why) {
        return fail(Tr::tr("Cannot open the database %1: %2").arg(database.displayName(), why.simplified()),
                    ErrorKind::Unreachable);
    };
    const QUrl &url = database.url;
    SqlDriver driver = driverFor(database.kind, timeout);
    if (!QSqlDatabase::isDriverAvailable(driver.name))
        return unreachable(Tr::tr("Qt's %1 driver is not installed.").arg(driver.name));
    if (url.isLocalFile() && !QFileInfo::exists(url.toLocalFile()))
        return unreachable(Tr::tr("The file does not exist."));
    const Result<QString> password = database.password.reveal();
    if (!password)
        return unreachable(password.error().message);
    for (const auto &[name, value] : QUrlQuery(url).queryItems(QUrl::FullyDecoded))
        driver.options << name + u'=' + value;

    std::unique_ptr<SqlConnection> connection(new SqlConnection);
    QSqlDatabase &db = connection->m_db = QSqlDatabase::addDatabase(driver.name, QUuid::createUuid().toString());
    db.setDatabaseName(url.isLocalFile() ? url.toLocalFile() : url.path().mid(1));
    db.setHostName(url.host());
    db.setPort(url.port());
    db.setConnectOptions(driver.options.join(u';'));
    if (!db.open(url.userName(), *password))
        return unreachable(db.lastError().databaseText());
    QSqlQuery(db).exec(driver.limitStatement); // MySQL proper does not have MariaDB's limit, and works without.
    return connection;
}

SqlConnection::~SqlConnection()
{
    const QString name = std::exchange(m_db, {}).connectionName();
    QSqlDatabase::removeDatabase(name);
}

bool SqlConnection::isAlive()
{
    return QSqlQuery(m_db).exec(u"SELECT 1"_s);
}

} // namespace quayside
