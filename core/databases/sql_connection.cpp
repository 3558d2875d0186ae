#include "core/databases/sql_connection.h"

#include <QRegularExpression>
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
    const qint64 milliseconds = std::min<qint64>(timeout.count(), Duration(24 * 24h).count()); // It must fit an int.
    // Nothing can interrupt a call to a driver, so each must notice by itself that its server has vanished.
    switch (kind) {
    case SqlDatabase::Kind::Postgres:
        return {u"QPSQL"_s,
                {u"connect_timeout=30"_s, u"keepalives_idle=30"_s, u"keepalives_interval=10"_s, u"keepalives_count=3"_s,
                 u"tcp_user_timeout=60000"_s},
                u"SET statement_timeout = %1"_s.arg(milliseconds)};
    case SqlDatabase::Kind::MariaDb: {
        const qint64 seconds = milliseconds / 1000 + 2; // After the server's own limit, whose error says more.
        return {u"QMYSQL"_s,
                {u"MYSQL_OPT_CONNECT_TIMEOUT=30"_s, u"MYSQL_OPT_READ_TIMEOUT=%1"_s.arg(seconds),
                 u"MYSQL_OPT_WRITE_TIMEOUT=%1"_s.arg(seconds)},
                u"SET max_statement_time = %1"_s.arg(double(milliseconds) / 1000)};
    }
    case SqlDatabase::Kind::Sqlite:
        break;
    }
    return {u"QSQLITE"_s, {}, u"PRAGMA busy_timeout = %1"_s.arg(std::min<qint64>(milliseconds, 30'000))};
}

QString quotedForLibpq(QString value)
{
    return u'\'' + value.replace(u'\\', uR"(\\)"_s).replace(u'\'', uR"(\')"_s) + u'\'';
}

/// In any client's spelling, since Qt's MySQL driver goes on in clear text where it does not know an option.
bool asksForTls(const std::pair<QString, QString> &option)
{
    static const QRegularExpression tls(u"ssl|tls"_s, QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression lenient(uR"(\A(0|false|no|off|disabled?|prefer(red)?)\z)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    return option.first.contains(tls) && !option.second.contains(lenient);
}

bool isMySqlEncrypted(const QSqlDatabase &db)
{
    QSqlQuery status(db);
    return status.exec(u"SHOW SESSION STATUS LIKE 'Ssl_cipher'"_s) && status.next()
           && !status.value(1).toString().isEmpty();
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
    const auto options = QUrlQuery(url).queryItems(QUrl::FullyDecoded);
    for (const auto &[name, value] : options)
        driver.options << name + u'=' + (database.kind == SqlDatabase::Kind::Postgres ? quotedForLibpq(value) : value);

    std::unique_ptr<SqlConnection> connection(new SqlConnection);
    QSqlDatabase &db = connection->m_db = QSqlDatabase::addDatabase(driver.name, QUuid::createUuid().toString());
    db.setDatabaseName(url.isLocalFile() ? url.toLocalFile() : url.path().mid(1));
    db.setHostName(url.host());
    db.setPort(url.port());
    db.setConnectOptions(driver.options.join(u';'));
    if (!db.open(url.userName(), *password))
        return unreachable(db.lastError().databaseText());
    if (database.kind == SqlDatabase::Kind::MariaDb && std::ranges::any_of(options, asksForTls)
        && !isMySqlEncrypted(db)) {
        return unreachable(
            Tr::tr("The URL asks for TLS, but the connection has none. The server must offer it, and the "
                   "URL must name its authority with ?SSL_CA=FILE."));
    }
    QSqlQuery(db).exec(driver.limitStatement); // MySQL proper does not have MariaDB's limit, and works without.
    return connection;
}

SqlConnection::~SqlConnection()
{
    const QString name = std::exchange(m_db, {}).connectionName();
    QSqlDatabase::removeDatabase(name);
}

bool SqlConnection::rollBack()
{
    if (!m_db.isOpen())
        return false;
    m_db.rollback(); // It fails where the error has ended the transaction already.
    return QSqlQuery(m_db).exec(u"SELECT 1"_s);
}

} // namespace quayside
