#pragma once

#include "core/base/cancel_token.h"
#include "core/base/clock.h"
#include "core/base/secret.h"

#include <QFile>

#include <functional>

namespace quayside {

enum class Protocol { Local, Ftp, Ftps, Sftp };

/// Where a connection goes, and as whom.
struct ServerAddress
{
    Protocol protocol = Protocol::Local;
    QString host;
    int port = 0;
    QString user;
    Secret password; ///< With `sshKey`, its passphrase.
    QString sshKey;
    Duration patience = 30s; ///< How long the server may be silent.

    /// "host:port", or empty for local folders.
    QString server() const;
    QString account() const { return user + u'@' + server(); }
};

/// A folder on a server. A path that does not start with a slash starts at the login folder.
struct RemoteLocation
{
    ServerAddress address;
    QByteArray path;

    /// Reads an ftp, ftps or sftp URL, or a local path that starts at `base`.
    static Result<RemoteLocation> parse(const QString &text, const QDir &base);
    /// Without any password.
    QString displayText() const;
};

/// `path` within `folder`, unless it starts with a slash.
QByteArray joinPath(const QByteArray &folder, const QByteArray &path);

/// What is known of a server from earlier.
struct ServerTrust
{
    QString fingerprint; ///< Accepted by an operator. Without one, a certificate must verify by itself.
    bool requiresTls = false;
    /// Called when a server that did not have to has shown that it has TLS. May be empty.
    std::function<Result<>()> onTlsSeen;
};

/// How a server identifies itself.
struct ServerIdentity
{
    QString fingerprint;     ///< Empty where it uses no encryption.
    bool isVerified = false; ///< By a certificate authority of this system.
};

struct RemoteEntry
{
    QByteArray name;
    bool isFolder = false;
    qint64 size = 0;
    QByteArray stamp; ///< The time of change as listed. It can be compared for equality only.

    bool operator==(const RemoteEntry &) const = default;
};

struct RemoteStatus
{
    qint64 size = 0;
    std::optional<Instant> changedAt; ///< By the server's clock.
};

/// A connection to folders: FTP, FTPS, SFTP or local. Calls block, on one thread at a time. Names are bytes.
class FileServer
{
public:
    using Progress = std::function<void(qint64 bytes)>;

    /// Connects and logs in. No password is sent to a server that is not trusted.
    static Result<std::unique_ptr<FileServer>> connect(const ServerAddress &address, const ServerTrust &trust,
                                                       const CancelToken &cancel);
    /// Asks for the server's certificate or host key, and does not log in.
    static Result<ServerIdentity> identify(const ServerAddress &address, const CancelToken &cancel);
    virtual ~FileServer() = default;

    virtual bool hasUsedTls() const { return false; }

    /// Nothing if the folder is missing.
    virtual Result<std::optional<QList<RemoteEntry>>> list(const QByteArray &folder, const CancelToken &cancel) = 0;
    /// Nothing if the file is missing.
    virtual Result<std::optional<RemoteStatus>> status(const QByteArray &file, const CancelToken &cancel) = 0;
    /// For those who need no time, which on FTP costs a round trip.
    virtual Result<std::optional<qint64>> sizeOf(const QByteArray &file, const CancelToken &cancel);
    /// With its parents.
    virtual Result<> makeFolder(const QByteArray &folder, const CancelToken &cancel) = 0;
    /// Some servers overwrite `to`. It may have happened even if this fails.
    virtual Result<> rename(const QByteArray &from, const QByteArray &to, const CancelToken &cancel) = 0;
    /// Succeeds if the file is missing.
    virtual Result<> remove(const QByteArray &file, const CancelToken &cancel) = 0;
    virtual Result<> download(const QByteArray &file, QIODevice &sink, const Progress &progress,
                              const CancelToken &cancel) = 0;
    virtual Result<> upload(QIODevice &source, const QByteArray &file, const CancelToken &cancel) = 0;
};

} // namespace quayside
