#pragma once

#include "core/net/file_server.h"
#include "core/workspace/workspace.h"

namespace quayside {

// Talking to a brand's server from the calling process.

struct TrustOffer
{
    enum class Standing {
        Unencrypted, ///< There is nothing to trust.
        Trusted,
        Unknown,
        Changed, ///< It differs from the one that was trusted.
    };
    Standing standing = Standing::Unencrypted;
    QString server;
    QString fingerprint;

    QString describe() const;
};

/// Asks the server for its certificate or host key. No password is sent.
Result<TrustOffer> inspectServer(Workspace &workspace, const ServerAddress &address, const CancelToken &cancel);
/// Also polls the server's brands.
Result<> trustFingerprint(Workspace &workspace, const ServerAddress &address, const QString &fingerprint);

/// Folders first, then by name. Nothing if the folder is missing.
Result<std::optional<QList<RemoteEntry>>> browseFolder(Workspace &workspace, const ServerAddress &address,
                                                       const QByteArray &path, const CancelToken &cancel);
Result<> downloadFile(Workspace &workspace, const ServerAddress &address, const QByteArray &path, const QString &toPath,
                      const CancelToken &cancel);

} // namespace quayside
