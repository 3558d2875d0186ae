#pragma once

#include "tests/support/test.h"

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace quayside::test {

/// A real server on a free loopback port, in a temporary folder. It ends with the test, however that ends.
class Server
{
public:
    ~Server() { stop(); }

    int port() const { return m_port; }
    QString path(const QString &name = {}) const { return m_folder.filePath(name); }
    /// On the same port as before.
    void start();
    void stop();

protected:
    Server();
    /// Runs a program to its end, in the server's folder.
    void prepare(const QStringList &arguments) const;
    /// A self-signed one for 127.0.0.1, in cert.pem and key.pem.
    void makeCertificate() const;
    QStringList python(const QString &script) const;
    /// Each line of records.jsonl, which the server writes.
    QList<QJsonObject> records() const;

    QStringList m_command;

private:
    QTemporaryDir m_folder;
    const int m_port;
    QProcess m_process;
};

/// Serves the folder `root`.
class FileHost : public Server
{
public:
    enum Kind { Pyftpdlib, PyftpdlibTls, Vsftpd, VsftpdTls, VsftpdImplicitTls, OpenSshKey, OpenSshPassword };
    static constexpr auto Password = "open sesame #1";

    FileHost(Kind kind, const QString &root);

    /// Starts anew on the same port, with a new key.
    void become(Kind kind);
    /// The lines of a [brands.*] table for a folder of `root`, reached through `viaPort` if that is given.
    QString brandSettings(const QString &folder, int viaPort = 0) const;
    QString url(const QString &folder, int viaPort = 0) const;
    bool isSsh() const { return m_kind >= OpenSshKey; }

private:
    void configureVsftpd();
    void configureOpenSsh();

    Kind m_kind;
    const QString m_root;
};

/// Answers /STATUS with that status, and /hang never. "?wait=N" adds Retry-After.
struct WebServer : Server
{
    WebServer();
    QString url(const QString &path) const { return u"http://127.0.0.1:%1/%2"_s.arg(port()).arg(path); }
    using Server::records;
};

/// Refuses refused@ and busy@, and hangs up without an answer on a mail to lost@. The password is FileHost's.
struct MailHost : Server
{
    enum Security { Plain, StartTls, ImplicitTls };

    explicit MailHost(Security kind = Plain);
    /// The [mail] table.
    QString settings() const;
    using Server::records;

    const Security security;
};

struct Postgres : Server
{
    Postgres();
    QString url() const { return u"postgresql://shop@127.0.0.1:%1/postgres"_s.arg(port()); }
};

struct MariaDb : Server
{
    MariaDb();
    QString url() const { return u"mysql://shop@127.0.0.1:%1/shop"_s.arg(port()); }
};

} // namespace quayside::test
