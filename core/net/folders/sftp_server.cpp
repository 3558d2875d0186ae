#include "core/net/folders/sftp_server.h"

#include "core/base/files.h"

#include <QCryptographicHash>
#include <QVersionNumber>

namespace quayside {
namespace {

QByteArray quotedPath(QByteArray path)
{
    return '"' + path.replace('\\', "\\\\").replace('"', "\\\"") + '"';
}

/// Reads only what a passphrase leaves readable: PEM's label, or the public half of a key in OpenSSH's form.
bool isRsaKey(const QByteArray &key)
{
    return key.contains("RSA PRIVATE KEY") || QByteArray::fromBase64(key.mid(key.indexOf('\n'))).contains("ssh-rsa");
}

bool signsRsaWithSha1Only()
{
    const QString library = QString::fromLatin1(curl_version_info(CURLVERSION_NOW)->libssh_version);
    return QVersionNumber::fromString(library.section(u'/', 1)) < QVersionNumber(1, 11);
}

QString whyKeyIsRefused(const QString &path)
{
    const Result<QByteArray> key = readTextFile(path);
    if (!key)
        return key.error().message;
    if (isRsaKey(*key) && signsRsaWithSha1Only()) {
        return Tr::tr("It is an RSA key, with which libssh2 before 1.11 signs in a way that OpenSSH 8.8 and later "
                      "refuse. Use an Ed25519 key.");
    }
    return Tr::tr("Check the user, the passphrase, and that the server has the public key.");
}

} // namespace

Result<ServerIdentity> SftpServer::identify(const ServerAddress &address, const CancelToken &cancel)
{
    SftpServer server(address, {}, {});
    const Result<> refused = server.logIn(cancel);
    if (server.m_offeredFingerprint.isEmpty())
        TRY(refused);
    return ServerIdentity{server.m_offeredFingerprint};
}

Result<std::optional<QList<RemoteEntry>>> SftpServer::list(const QByteArray &folder, const CancelToken &cancel)
{
    prepare(folder.isEmpty() ? folder : asFolder(folder));
    return fetchListing(CURLE_REMOTE_FILE_NOT_FOUND, cancel);
}

Result<std::optional<RemoteStatus>> SftpServer::status(const QByteArray &file, const CancelToken &cancel)
{
    prepare(file);
    m_curl.set(CURLOPT_NOBODY, 1L);
    m_curl.set(CURLOPT_FILETIME, 1L);
    const CURLcode code = m_curl.perform(cancel);
    if (code == CURLE_REMOTE_FILE_NOT_FOUND)
        return std::nullopt;
    if (code != CURLE_OK)
        return failure(code, cancel);
    // libcurl gives -1 both for an empty file and when the connection broke as it asked. The time tells them apart.
    const std::chrono::seconds changedAt(m_curl.info<curl_off_t>(CURLINFO_FILETIME_T));
    if (changedAt < 0s)
        return failure(CURLE_RECV_ERROR, cancel);
    return RemoteStatus{std::max<qint64>(m_curl.info<curl_off_t>(CURLINFO_CONTENT_LENGTH_DOWNLOAD_T), 0),
                        Instant(changedAt)};
}

Result<> SftpServer::rename(const QByteArray &from, const QByteArray &to, const CancelToken &cancel)
{
    return send({"rename " + quotedPath(from) + ' ' + quotedPath(to)}, cancel);
}

Result<> SftpServer::remove(const QByteArray &file, const CancelToken &cancel)
{
    if (!TRY(status(file, cancel)))
        return {};
    return send({"rm " + quotedPath(file)}, cancel);
}

Result<> SftpServer::tryMakingFolders(const QByteArrayList &folders, const CancelToken &cancel)
{
    QByteArrayList commands;
    for (const QByteArray &folder : folders)
        commands << "*mkdir " + quotedPath(folder);
    return send(commands, cancel);
}

void SftpServer::prepare(const QByteArray &path)
{
    prepareUrl("sftp", path.startsWith('/') ? path : "/~/" + path);
    // Without this, libcurl accepts any host key. One that is built on libssh does not have it.
    m_curl.require(CURLOPT_SSH_HOSTKEYFUNCTION, checkHostKey, Tr::tr("check an SSH host key without libssh2"));
    m_curl.set(CURLOPT_SSH_HOSTKEYDATA, this);
    if (m_address.sshKey.isEmpty()) {
        m_curl.set(CURLOPT_SSH_AUTH_TYPES, long(CURLSSH_AUTH_PASSWORD | CURLSSH_AUTH_KEYBOARD));
    } else {
        m_curl.set(CURLOPT_SSH_AUTH_TYPES, long(CURLSSH_AUTH_PUBLICKEY));
        m_curl.setText(CURLOPT_SSH_PRIVATE_KEYFILE, QFile::encodeName(m_address.sshKey));
        m_curl.setText(CURLOPT_KEYPASSWD, m_password.toUtf8());
    }
}

Failure SftpServer::failure(CURLcode code, const CancelToken &)
{
    if (!m_offeredFingerprint.isEmpty() && m_offeredFingerprint != m_trust.fingerprint)
        return untrusted(m_offeredFingerprint);
    if (code == CURLE_LOGIN_DENIED && !m_address.sshKey.isEmpty()) {
        return fail(Tr::tr("The login to %1 with the key %2 failed. %3")
                        .arg(m_address.server(), m_address.sshKey, whyKeyIsRefused(m_address.sshKey)),
                    ErrorKind::Transient);
    }
    return m_curl.failure(code, m_address.server());
}

Result<> SftpServer::send(const QByteArrayList &commands, const CancelToken &cancel)
{
    prepare("/");
    m_curl.set(CURLOPT_NOBODY, 1L);
    m_curl.setList(CURLOPT_QUOTE, commands);
    return perform(cancel);
}

int SftpServer::checkHostKey(SftpServer *self, int, const char *key, size_t length)
{
    const QByteArray hash = QCryptographicHash::hash({key, qsizetype(length)}, QCryptographicHash::Sha256);
    self->m_offeredFingerprint = u"SHA256:"_s + QString::fromLatin1(hash.toBase64(QByteArray::OmitTrailingEquals));
    return self->m_offeredFingerprint == self->m_trust.fingerprint ? CURLKHMATCH_OK : CURLKHMATCH_MISMATCH;
}

} // namespace quayside
