#include "core/net/folders/file_server.h"

#include "core/base/names.h"
#include "core/net/folders/ftp_server.h"
#include "core/net/folders/local_folders.h"
#include "core/net/folders/sftp_server.h"

#include <QRegularExpression>
#include <QUrl>

namespace quayside {
namespace {

constexpr auto ProtocolNames = namesFor<Protocol>("", "ftp", "ftps", "sftp");

int usualPort(Protocol protocol)
{
    return protocol == Protocol::Sftp ? 22 : protocol == Protocol::Ftps ? 990 : 21;
}

template <typename Server>
Result<std::unique_ptr<FileServer>> loggedIn(const ServerAddress &address, const ServerTrust &trust,
                                             const CancelToken &cancel)
{
    auto server = std::make_unique<Server>(address, trust, TRY(address.password.reveal()));
    const Result<> entered = server->logIn(cancel);
    // Even if the login failed, such as for a certificate that is not trusted yet.
    if (server->hasUsedTls() && !trust.requiresTls && trust.onTlsSeen)
        TRY(trust.onTlsSeen());
    if (entered)
        return server;
    const bool isServerAtFault = entered.error().kind == ErrorKind::Transient && !server->isLoginRefused();
    return fail(entered.error().message, isServerAtFault ? ErrorKind::Unreachable : entered.error().kind);
}

} // namespace

QString ServerAddress::server() const
{
    if (protocol == Protocol::Local)
        return {};
    return (host.contains(u':') ? u'[' + host + u']' : host) + u':' + QString::number(port);
}

Result<RemoteLocation> RemoteLocation::parse(const QString &text, const QDir &base)
{
    static const QRegularExpression meantAsUrl(uR"(://|\A(s?ftps?:|[^/]+@[^/]+:))"_s,
                                               QRegularExpression::CaseInsensitiveOption);
    if (!meantAsUrl.match(text).hasMatch())
        return RemoteLocation{.path = QFile::encodeName(QDir::cleanPath(base.absoluteFilePath(text)))};

    const QUrl url(text);
    const std::optional<Protocol> protocol = ProtocolNames.find(url.scheme());
    if (!url.isValid() || !protocol || url.host().isEmpty())
        return fail(Tr::tr("It must be an ftp://, ftps:// or sftp:// URL, or a local path."));
    if (url.hasQuery() || url.hasFragment())
        return fail(Tr::tr("In a URL, write ? as %3F and # as %23."));

    RemoteLocation location{
        {*protocol, url.host(), url.port(usualPort(*protocol)), url.userName(), Secret::literal(url.password())},
        QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1())};
    // An FTP URL's path starts at the login folder, an SFTP one's at the root.
    if (*protocol != Protocol::Sftp)
        location.path.remove(0, 1);
    else if (location.path == "/~" || location.path.startsWith("/~/"))
        location.path.remove(0, 3);
    return location;
}

QString RemoteLocation::displayText() const
{
    if (address.protocol == Protocol::Local)
        return QFile::decodeName(path);
    const bool isFromRoot = address.protocol == Protocol::Sftp && path.startsWith('/');
    const QString lead = isFromRoot ? QString() : address.protocol == Protocol::Sftp ? u"/~/"_s : u"/"_s;
    return ProtocolNames.of(address.protocol) + u"://"_s
           + (address.user.isEmpty() ? address.server() : address.account()) + lead + QString::fromUtf8(path);
}

QByteArray joinPath(const QByteArray &folder, const QByteArray &path)
{
    if (folder.isEmpty() || path.startsWith('/'))
        return path;
    return folder.endsWith('/') || path.isEmpty() ? folder + path : folder + '/' + path;
}

Result<std::unique_ptr<FileServer>> FileServer::connect(const ServerAddress &address, const ServerTrust &trust,
                                                        const CancelToken &cancel)
{
    if (address.protocol == Protocol::Local)
        return std::make_unique<LocalFolders>();
    return address.protocol == Protocol::Sftp ? loggedIn<SftpServer>(address, trust, cancel)
                                              : loggedIn<FtpServer>(address, trust, cancel);
}

Result<std::optional<qint64>> FileServer::sizeOf(const QByteArray &file, const CancelToken &cancel)
{
    const std::optional<RemoteStatus> found = TRY(status(file, cancel));
    return found ? std::optional(found->size) : std::nullopt;
}

Result<ServerIdentity> FileServer::identify(const ServerAddress &address, const CancelToken &cancel)
{
    if (address.protocol == Protocol::Local)
        return ServerIdentity();
    return address.protocol == Protocol::Sftp ? SftpServer::identify(address, cancel)
                                              : FtpServer::identify(address, cancel);
}

} // namespace quayside
