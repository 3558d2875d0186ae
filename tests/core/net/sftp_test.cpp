#include "core/net/folders/file_server.h"
#include "tests/rig/servers.h"

#include <curl/curl.h>

using namespace quayside;
using namespace quayside::test;

class SftpTest : public QObject
{
    Q_OBJECT

private slots:
    void saysWhyAKeyDoesNotLogIn()
    {
        const QTemporaryDir root;
        const FileHost host(FileHost::OpenSshKey, root.path());
        ServerAddress address = must(RemoteLocation::parse(host.url({}), {})).address;
        const ServerTrust trust{must(FileServer::identify(address, {})).fingerprint};
        const auto logInWith = [&](const QString &name, const QStringList &options) {
            address.sshKey = host.path(name);
            if (!options.isEmpty()) {
                QProcess::execute("ssh-keygen", options + QStringList{"-q", "-f", address.sshKey});
                writeFile(host.path("client.pub"), readFile(address.sshKey + ".pub"));
            }
            return errorOf(FileServer::connect(address, trust, {}));
        };
        QVERIFY_CONTAINS(logInWith("missing", {}), "No such file");
        QVERIFY_CONTAINS(logInWith("locked", {"-t", "ed25519", "-N", "passphrase"}), "the passphrase");

        const bool isOld = QByteArray(curl_version()).contains("libssh2/1.10");
        const QString expected = isOld ? "Use an Ed25519 key" : "(no error)";
        QVERIFY_CONTAINS(logInWith("rsa", {"-t", "rsa", "-b", "2048", "-N", ""}), expected);
        QVERIFY_CONTAINS(logInWith("pem", {"-t", "rsa", "-b", "2048", "-N", "", "-m", "PEM"}), expected);
    }
};

QUAYSIDE_TEST(SftpTest)
#include "sftp_test.moc"
