#include "tests/rig/servers.h"

#include "core/base/child_process.h"
#include "core/base/platform.h"
#include "tests/rig/shop.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <unistd.h>

namespace quayside::test {
namespace {

/// Below the range that the system hands out, so that no outgoing connection takes it before the server does.
int freePort()
{
    QTcpServer probe;
    while (!probe.listen(QHostAddress::LocalHost, quint16(QRandomGenerator::system()->bounded(15'000, 32'000)))) {
    }
    return probe.serverPort();
}

} // namespace

Server::Server() : m_port(freePort()) {}

void Server::start()
{
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardOutputFile(path("server.log"), QIODevice::Append);
    must(startSupervised(m_process, {m_command, path()}));
    waitUntil([&] {
        if (m_process.state() == QProcess::NotRunning)
            abortTest(m_command.join(' ') + " ended: " + readFile(path("server.log")));
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, quint16(m_port));
        return socket.waitForConnected();
    });
}

void Server::stop()
{
    stopSupervised(m_process);
    m_process.waitForFinished();
}

void Server::prepare(const QStringList &arguments) const
{
    const Command command{arguments, path()};
    if (const CommandExit exit = must(runCommand(command, {}, [](const QByteArray &) {}, {})); exit.code != 0)
        abortTest(exit.describe(command));
}

void Server::makeCertificate() const
{
    prepare(QProcess::splitCommand(
        u"openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -keyout key.pem "
        "-out cert.pem -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"));
}

QStringList Server::python(const QString &script) const
{
    return {"python3", sourcePath("tests/servers/" + script), QString::number(m_port)};
}

QList<QJsonObject> Server::records() const
{
    QList<QJsonObject> objects;
    if (QFile file(path("records.jsonl")); file.open(QIODevice::ReadOnly)) {
        while (!file.atEnd())
            objects << QJsonDocument::fromJson(file.readLine()).object();
    }
    return objects;
}

FileHost::FileHost(Kind kind, const QString &root) : m_kind(kind), m_root(root)
{
    QDir().mkpath(root);
    become(kind);
}

void FileHost::become(Kind kind)
{
    stop();
    m_kind = kind;
    if (kind == PyftpdlibTls || kind == VsftpdTls || kind == VsftpdImplicitTls)
        makeCertificate();
    if (isSsh())
        configureOpenSsh();
    else if (kind >= Vsftpd)
        configureVsftpd();
    else
        m_command = python("ftp_server.py") << m_root << Password;
    start();
}

void FileHost::configureVsftpd()
{
    QString settings = uR"(listen=YES
listen_address=127.0.0.1
listen_port=%1
run_as_launching_user=YES
seccomp_sandbox=NO
anonymous_enable=YES
anon_root=%2
write_enable=YES
anon_upload_enable=YES
anon_mkdir_write_enable=YES
anon_other_write_enable=YES
anon_world_readable_only=NO
max_per_ip=0
pasv_min_port=32768
)"_s.arg(port())
                           .arg(m_root);
    if (m_kind != Vsftpd) {
        settings +=
            u"ssl_enable=YES\nallow_anon_ssl=YES\nforce_anon_data_ssl=YES\nrequire_ssl_reuse=YES\nimplicit_ssl=%1\n"
            "rsa_cert_file=%2\nrsa_private_key_file=%3\n"_s.arg(m_kind == VsftpdImplicitTls ? "YES" : "NO",
                                                                path("cert.pem"), path("key.pem"));
    }
    writeFile(path("vsftpd.conf"), settings.toUtf8());
    m_command = {"/usr/sbin/vsftpd", path("vsftpd.conf")};
}

void FileHost::configureOpenSsh()
{
    for (const QString key : {"host", "client"}) {
        QFile::remove(path(key));
        prepare({"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key});
    }
    // nss_wrapper gives sshd an account of its own, so that the system's are left alone.
    prepare({"sh", "-c", R"sh(echo "brand:$(openssl passwd -5 "$0"):20000:0:99999:7:::" >shadow)sh", Password});
    writeFile(path("passwd"), u"brand:x:%1:%2::%3:/bin/sh\nsshd:x:65534:65534::/:/bin/false\n"_s.arg(getuid())
                                  .arg(getgid())
                                  .arg(m_root)
                                  .toUtf8());
    writeFile(path("group"), u"brand:x:%1:\n"_s.arg(getgid()).toUtf8());
    if (getuid() == 0)
        QDir().mkpath("/run/sshd");
    writeFile(
        path("sshd.conf"),
        u"ListenAddress 127.0.0.1:%1\nHostKey %2\nAuthorizedKeysFile %3\nPidFile none\nStrictModes no\nUsePAM no\n"
        "PermitRootLogin yes\nMaxStartups 1000\nDisableForwarding yes\nForceCommand internal-sftp\n"
        "Subsystem sftp internal-sftp\n"_s.arg(port())
            .arg(path("host"), path("client.pub"))
            .toUtf8());
    m_command = {"env",
                 "LD_PRELOAD=libnss_wrapper.so",
                 "NSS_WRAPPER_PASSWD=" + path("passwd"),
                 "NSS_WRAPPER_GROUP=" + path("group"),
                 "NSS_WRAPPER_SHADOW=" + path("shadow"),
                 "/usr/sbin/sshd",
                 "-D",
                 "-e",
                 "-r",
                 "-f",
                 path("sshd.conf")};
}

QString FileHost::url(const QString &folder, int viaPort) const
{
    const QString start = isSsh()                       ? "sftp://brand@"
                          : m_kind == VsftpdImplicitTls ? "ftps://"
                          : m_kind >= Vsftpd            ? "ftp://"
                                                        : "ftp://brand@";
    return start + "127.0.0.1:" + QString::number(viaPort ? viaPort : port()) + (isSsh() ? m_root : "") + '/' + folder;
}

QString FileHost::brandSettings(const QString &folder, int viaPort) const
{
    const QString login =
        m_kind == OpenSshKey ? u"ssh_key = '%1'"_s.arg(path("client")) : u"password = '%1'"_s.arg(Password);
    return u"url = '%1'\n%2\n"_s.arg(url(folder, viaPort), login);
}

WebServer::WebServer()
{
    m_command = python("web_server.py");
    start();
}

MailHost::MailHost(Security kind) : security(kind)
{
    makeCertificate();
    m_command = python("mail_server.py") << FileHost::Password << std::array{"plain", "starttls", "tls"}[kind];
    start();
}

QString MailHost::settings() const
{
    return u"[mail]\nfrom = 'Shop <shop@shop.example>'\nurl = '%1://ops@127.0.0.1:%2'\npassword = '%3'\nca_file = '%4'\n"_s
        .arg(security == ImplicitTls ? "smtps" : "smtp", QString::number(port()), FileHost::Password, path("cert.pem"));
}

Postgres::Postgres()
{
    const QDir versions("/usr/lib/postgresql");
    const QString programs = versions.filePath(versions.entryList(QDir::Dirs).last()) + "/bin/";
    QStringList asUser;
    if (getuid() == 0) { // It refuses to run as root.
        prepare({"chown", "postgres", "."});
        asUser = QProcess::splitCommand(u"setpriv --reuid postgres --regid postgres --clear-groups");
    }
    prepare(
        asUser
        + QStringList{programs + "initdb", "--no-sync", "--auth=trust", "--encoding=UTF8", "--username=shop", "data"});
    m_command = asUser + QStringList{programs + "postgres", "-D", "data", "-F", "-h",
                                     "127.0.0.1",           "-k", "",     "-p", QString::number(port())};
    start();
    prepare({"sh", "-c", u"until %1pg_isready -h 127.0.0.1 -p %2; do sleep 0.05; done"_s.arg(programs).arg(port())});
}

MariaDb::MariaDb()
{
    QDir(path()).mkpath("data/shop");
    m_command = {"/usr/sbin/mariadbd",
                 "--no-defaults",
                 "--skip-grant-tables",
                 "--datadir=" + path("data"),
                 "--socket=" + path("socket"),
                 "--user=" + currentUserName(),
                 "--bind-address=127.0.0.1",
                 "--port=" + QString::number(port()),
                 "--character-set-server=utf8mb4",
                 "--innodb-log-file-size=8M"};
    start();
}

} // namespace quayside::test
