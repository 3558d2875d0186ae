#pragma once

// Private to core/net.

#include "core/net/folders/curl_server.h"

namespace quayside {

class SftpServer final : public CurlServer
{
public:
    using CurlServer::CurlServer;

    static Result<ServerIdentity> identify(const ServerAddress &address, const CancelToken &cancel);
    Result<> logIn(const CancelToken &cancel) override { return send({}, cancel); }

    Result<std::optional<QList<RemoteEntry>>> list(const QByteArray &folder, const CancelToken &cancel) override;
    Result<std::optional<RemoteStatus>> status(const QByteArray &file, const CancelToken &cancel) override;
    Result<> rename(const QByteArray &from, const QByteArray &to, const CancelToken &cancel) override;
    Result<> remove(const QByteArray &file, const CancelToken &cancel) override;

private:
    void prepare(const QByteArray &path) override;
    Failure failure(CURLcode code, const CancelToken &cancel) override;
    Result<> tryMakingFolders(const QByteArrayList &folders, const CancelToken &cancel) override;

    Result<> send(const QByteArrayList &commands, const CancelToken &cancel);
    static int checkHostKey(SftpServer *self, int type, const char *key, size_t length);

    QString m_offeredFingerprint;
};

} // namespace quayside
