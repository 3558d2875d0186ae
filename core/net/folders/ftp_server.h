#pragma once

// Private to core/net.

#include "core/net/folders/curl_server.h"

namespace quayside {

/// FTP, with TLS whenever the server offers it, and implicit FTPS.
class FtpServer final : public CurlServer
{
public:
    using CurlServer::CurlServer;

    static Result<ServerIdentity> identify(const ServerAddress &address, const CancelToken &cancel);
    Result<> logIn(const CancelToken &cancel) override;

    bool hasUsedTls() const override;
    Result<std::optional<QList<RemoteEntry>>> list(const QByteArray &folder, const CancelToken &cancel) override;
    Result<std::optional<RemoteStatus>> status(const QByteArray &file, const CancelToken &cancel) override;
    Result<std::optional<qint64>> sizeOf(const QByteArray &file, const CancelToken &cancel) override;
    Result<> rename(const QByteArray &from, const QByteArray &to, const CancelToken &cancel) override;
    Result<> remove(const QByteArray &file, const CancelToken &cancel) override;

private:
    struct Reply
    {
        int code = 0;
        QByteArray text;
    };

    void prepare(const QByteArray &path) override;
    Failure failure(CURLcode code, const CancelToken &cancel) override;
    Result<> tryMakingFolders(const QByteArrayList &folders, const CancelToken &cancel) override;

    /// Sends each command whatever the last one's reply, and returns the replies.
    Result<QList<Reply>> send(const QByteArrayList &commands, const CancelToken &cancel);
    /// Asks for the size, and sends `more`.
    Result<std::optional<RemoteStatus>> inquire(const QByteArray &file, const QByteArrayList &more,
                                                const CancelToken &cancel);
    Failure refusal(const QString &what, const Reply &reply) const;
    /// Commands run in whichever folder the connection was last in, so all paths are made absolute.
    QByteArray absolute(const QByteArray &path) const { return joinPath(m_loginFolder, path); }

    QByteArray m_loginFolder = "/";
    bool m_hasMlsd = false;
    bool m_isBinary = false;
};

} // namespace quayside
