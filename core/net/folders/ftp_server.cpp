#include "core/net/folders/ftp_server.h"

#include <QRegularExpression>

namespace quayside {
namespace {

constexpr int FileStatusReply = 213;
constexpr int UnavailableReply = 550;
constexpr QStringView FingerprintPrefix = u"SHA256:";

QByteArray curlPin(const QString &fingerprint)
{
    return "sha256//" + fingerprint.mid(FingerprintPrefix.size()).toLatin1() + '=';
}

/// libcurl tells a server's public key hash only in its log.
int noteKeyHash(CURL *, curl_infotype type, const char *data, size_t length, QString *fingerprint)
{
    static const QRegularExpression hash(uR"(public key hash: sha256//([\w+/]+))"_s);
    if (type == CURLINFO_TEXT) {
        if (const auto match = hash.match(QString::fromLatin1(data, qsizetype(length))); match.hasMatch())
            *fingerprint = FingerprintPrefix.toString() + match.captured(1);
    }
    return 0;
}

} // namespace

Result<ServerIdentity> FtpServer::identify(const ServerAddress &address, const CancelToken &cancel)
{
    // A pin that no key can match ends the connection after the handshake, before any login.
    const ServerTrust nobody{FingerprintPrefix.toString() + QString(43, u'A'), true};
    for (const bool verifies : {true, false}) {
        ServerIdentity identity{.isVerified = verifies};
        FtpServer server(address, nobody, {});
        server.prepare("/");
        Curl &curl = server.m_curl;
        curl.set(CURLOPT_SSL_VERIFYPEER, long(verifies));
        curl.set(CURLOPT_SSL_VERIFYHOST, verifies ? 2L : 0L);
        curl.readLog(noteKeyHash, &identity.fingerprint);
        const CURLcode code = curl.perform(cancel);
        if (code == CURLE_SSL_PINNEDPUBKEYNOTMATCH)
            return identity;
        if (code == CURLE_USE_SSL_FAILED)
            break;
        if (code != CURLE_PEER_FAILED_VERIFICATION)
            return curl.failure(code, address.server());
    }
    return ServerIdentity();
}

Result<> FtpServer::logIn(const CancelToken &cancel)
{
    TRY(send({"FEAT"}, cancel));
    const auto offers = [&](const char *feature) {
        return std::ranges::any_of(
            m_curl.replies(), [&](const QByteArray &line) { return line.trimmed().toUpper().startsWith(feature); });
    };
    m_hasMlsd = offers("MLST");
    if (const QByteArray entry = m_curl.info<char *>(CURLINFO_FTP_ENTRY_PATH); entry.startsWith('/'))
        m_loginFolder = entry;
    if (offers("UTF8"))
        TRY(send({"OPTS UTF8 ON"}, cancel));
    return {};
}

bool FtpServer::hasUsedTls() const
{
    const auto acceptsTls = [](const QByteArray &reply) { return reply.startsWith("234 "); };
    return m_trust.requiresTls || std::ranges::any_of(m_curl.replies(), acceptsTls);
}

Result<std::optional<QList<RemoteEntry>>> FtpServer::list(const QByteArray &folder, const CancelToken &cancel)
{
    m_isBinary = false;
    // Entering the folder tells a missing one from an empty one, and keeps its name from being read as a pattern.
    prepare(asFolder(absolute(folder)));
    m_curl.set(CURLOPT_FTP_FILEMETHOD, long(CURLFTPMETHOD_SINGLECWD));
    if (m_hasMlsd)
        m_curl.setText(CURLOPT_CUSTOMREQUEST, "MLSD");
    return fetchListing(CURLE_REMOTE_ACCESS_DENIED, cancel);
}

Result<std::optional<RemoteStatus>> FtpServer::status(const QByteArray &file, const CancelToken &cancel)
{
    return inquire(file, {"MDTM " + absolute(file)}, cancel);
}

Result<std::optional<qint64>> FtpServer::sizeOf(const QByteArray &file, const CancelToken &cancel)
{
    const std::optional<RemoteStatus> found = TRY(inquire(file, {}, cancel));
    return found ? std::optional(found->size) : std::nullopt;
}

Result<std::optional<RemoteStatus>> FtpServer::inquire(const QByteArray &file, const QByteArrayList &more,
                                                       const CancelToken &cancel)
{
    // Some servers give sizes only in binary mode, which a listing ends, and so does a new connection.
    const QByteArrayList questions = QByteArrayList{"SIZE " + absolute(file)} + more;
    QList<Reply> replies = m_isBinary ? TRY(send(questions, cancel)) : QList<Reply>();
    if (!m_isBinary || m_curl.info<long>(CURLINFO_NUM_CONNECTS) > 0)
        replies = TRY(send(QByteArrayList{"TYPE I"} + questions, cancel)).sliced(1);
    m_isBinary = true;

    const Reply &size = replies.first();
    if (size.code == UnavailableReply)
        return std::nullopt;
    if (size.code != FileStatusReply)
        return refusal(Tr::tr("Cannot get the size of %1.").arg(QString::fromUtf8(file)), size);

    static const QRegularExpression form(uR"(^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d(?:\.\d+)?)$)"_s);
    const QString isoTime = QString::fromLatin1(replies.value(1).text).replace(form, uR"(\1-\2-\3T\4:\5:\6Z)"_s);
    const QDateTime changedAt = QDateTime::fromString(isoTime, Qt::ISODateWithMs);
    return RemoteStatus{size.text.toLongLong(),
                        changedAt.isValid() ? std::optional(toInstant(changedAt)) : std::nullopt};
}

Result<> FtpServer::rename(const QByteArray &from, const QByteArray &to, const CancelToken &cancel)
{
    for (const Reply &reply : TRY(send({"RNFR " + absolute(from), "RNTO " + absolute(to)}, cancel))) {
        if (reply.code >= 400)
            return refusal(Tr::tr("Cannot move %1 to %2.").arg(QString::fromUtf8(from), QString::fromUtf8(to)), reply);
    }
    return {};
}

Result<> FtpServer::remove(const QByteArray &file, const CancelToken &cancel)
{
    const Reply reply = TRY(send({"DELE " + absolute(file)}, cancel)).first();
    if (reply.code >= 400 && TRY(sizeOf(file, cancel)))
        return refusal(Tr::tr("Cannot delete %1.").arg(QString::fromUtf8(file)), reply);
    return {};
}

Result<> FtpServer::tryMakingFolders(const QByteArrayList &folders, const CancelToken &cancel)
{
    QByteArrayList commands;
    for (const QByteArray &folder : folders)
        commands << "MKD " + absolute(folder);
    TRY(send(commands, cancel));
    return {};
}

void FtpServer::prepare(const QByteArray &path)
{
    m_isBinary &= m_curl.info<long>(CURLINFO_NUM_CONNECTS) == 0;
    m_trust.requiresTls = hasUsedTls(); // libcurl reconnects by itself, and must not fall back then.
    prepareUrl(m_address.protocol == Protocol::Ftps ? "ftps" : "ftp", '/' + absolute(path));
    m_curl.set(CURLOPT_FTP_FILEMETHOD, long(CURLFTPMETHOD_NOCWD));
    m_curl.set(CURLOPT_IGNORE_CONTENT_LENGTH, 1L); // Callers know the size, and check it.
    m_curl.set(CURLOPT_FTP_USE_EPSV, 0L);          // Some servers hang on it. libcurl still uses it over IPv6.
    m_curl.set(CURLOPT_FTP_SKIP_PASV_IP, 1L);      // Servers behind NAT name their private address.
    m_curl.set(CURLOPT_FTPSSLAUTH, long(CURLFTPAUTH_TLS));
    const bool isPinned = !m_trust.fingerprint.isEmpty();
    m_curl.useTls(m_trust.requiresTls || isPinned);
    if (isPinned) {
        m_curl.require(CURLOPT_PINNEDPUBLICKEY, curlPin(m_trust.fingerprint).constData(),
                       Tr::tr("check a certificate's fingerprint"));
        m_curl.set(CURLOPT_SSL_VERIFYPEER, 0L);
        m_curl.set(CURLOPT_SSL_VERIFYHOST, 0L);
    }
}

Failure FtpServer::failure(CURLcode code, const CancelToken &cancel)
{
    if (code == CURLE_USE_SSL_FAILED) {
        return fail(Tr::tr("%1 has used TLS before, and now offers none. Someone may be posing as the server, so no "
                           "password was sent.")
                        .arg(m_address.server()),
                    ErrorKind::Untrusted);
    }
    if (code == CURLE_PEER_FAILED_VERIFICATION || code == CURLE_SSL_PINNEDPUBKEYNOTMATCH) {
        const Result<ServerIdentity> identity = identify(m_address, cancel);
        return identity ? untrusted(identity->fingerprint) : Failure(identity.error());
    }
    Failure failed = m_curl.failure(code, m_address.server());
    const auto offersData = [](const QByteArray &reply) { return reply.startsWith("227") || reply.startsWith("229"); };
    if (code == CURLE_SSL_CONNECT_ERROR && std::ranges::any_of(m_curl.replies(), offersData)) {
        failed.error().message +=
            u' '
            + Tr::tr("The login worked, but TLS failed on the connection for data. The cause may be "
                     "a firewall, or a server that drops an early handshake, as pyftpdlib 1.5.7 does.");
    }
    if (!m_curl.replies().isEmpty() && m_curl.replies().last() >= "4" && m_curl.replies().last() < "6")
        failed.error().message +=
            u' ' + Tr::tr("It said: %1").arg(QString::fromUtf8(m_curl.replies().last().trimmed()));
    return failed;
}

Result<QList<FtpServer::Reply>> FtpServer::send(const QByteArrayList &commands, const CancelToken &cancel)
{
    QByteArrayList lenient;
    for (const QByteArray &command : commands) {
        if (command.contains('\r') || command.contains('\n'))
            return fail(Tr::tr("A name on an FTP server cannot hold a line break."));
        lenient << '*' + command;
    }
    prepare("/");
    m_curl.set(CURLOPT_NOBODY, 1L);
    m_curl.setList(CURLOPT_QUOTE, lenient);
    TRY(perform(cancel));

    // Ours are the last replies; a login may come before them.
    QList<Reply> replies;
    for (const QByteArray &line : m_curl.replies()) {
        if (const int code = line.left(3).toInt(); code >= 100 && line.mid(3, 1) == " ")
            replies << Reply{code, line.sliced(4).trimmed()};
    }
    if (replies.size() < commands.size())
        return failure(CURLE_WEIRD_SERVER_REPLY, cancel);
    return replies.last(commands.size());
}

Failure FtpServer::refusal(const QString &what, const Reply &reply) const
{
    return fail(Tr::tr("%1 %2 said: %3 %4")
                    .arg(what, m_address.server(), QString::number(reply.code), QString::fromUtf8(reply.text)),
                ErrorKind::Transient);
}

} // namespace quayside
