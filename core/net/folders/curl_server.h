#pragma once

// Private to core/net.

#include "core/net/curl.h"
#include "core/net/folders/file_server.h"

namespace quayside {

/// What FTP and SFTP do alike.
class CurlServer : public FileServer
{
public:
    CurlServer(ServerAddress address, ServerTrust trust, QString password)
        : m_address(std::move(address)), m_trust(std::move(trust)), m_password(std::move(password))
    {
    }

    virtual Result<> logIn(const CancelToken &cancel) = 0;
    Result<> makeFolder(const QByteArray &folder, const CancelToken &cancel) override;
    Result<> download(const QByteArray &file, QIODevice &sink, const Progress &progress,
                      const CancelToken &cancel) override;
    Result<> upload(QIODevice &source, const QByteArray &file, const CancelToken &cancel) override;

    bool isLoginRefused() const { return m_lastCode == CURLE_LOGIN_DENIED; }

protected:
    /// Begins a request for a file, or for a folder if `path` ends in a slash.
    virtual void prepare(const QByteArray &path) = 0;
    virtual Failure failure(CURLcode code, const CancelToken &cancel) = 0;
    /// Tries to make each, in order, and takes no refusal as an error.
    virtual Result<> tryMakingFolders(const QByteArrayList &folders, const CancelToken &cancel) = 0;

    static QByteArray asFolder(const QByteArray &path) { return path.endsWith('/') ? path : path + '/'; }
    void prepareUrl(const QByteArray &scheme, const QByteArray &urlPath);
    /// Performs the prepared request.
    Result<> perform(const CancelToken &cancel);
    /// Performs the prepared request for a listing. Nothing if it fails with `missing`.
    Result<std::optional<QList<RemoteEntry>>> fetchListing(CURLcode missing, const CancelToken &cancel);
    Failure untrusted(const QString &fingerprint) const;

    const ServerAddress m_address;
    ServerTrust m_trust;
    const QString m_password;
    Curl m_curl;

private:
    CURLcode m_lastCode = CURLE_OK;
};

} // namespace quayside
