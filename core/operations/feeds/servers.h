#pragma once

#include "core/net/folders/file_server.h"
#include "core/workspace/workspace.h"

#include <QTemporaryDir>

namespace quayside {

// Talking to a brand's server from the calling process.

struct TrustOffer
{
    enum class Standing {
        Unencrypted, ///< There is nothing to trust.
        Trusted,
        Unknown,
        Changed, ///< It differs from the one that was trusted.
        Dropped, ///< It has used TLS, and now offers none. The fingerprint reads "none".
    };
    Standing standing = Standing::Unencrypted;
    QString server;
    QString fingerprint;

    bool needsDecision() const { return standing >= Standing::Unknown; }
    QString describe() const;
    /// What agreeing is called.
    QString acceptText() const;
};

/// Asks the server for its certificate or host key. No password is sent.
Result<TrustOffer> inspectServer(Workspace &workspace, const ServerAddress &address, const CancelToken &cancel);
/// Also polls the server's brands.
Result<> trustFingerprint(Workspace &workspace, const ServerAddress &address, const QString &fingerprint);

/// Folders first, then by name. Nothing if the folder is missing.
Result<std::optional<QList<RemoteEntry>>> browseFolder(Workspace &workspace, const ServerAddress &address,
                                                       const QByteArray &path, const CancelToken &cancel);

/// A place for one file beside the imports' files. It is removed with the last copy of this.
struct StagedFile
{
    std::shared_ptr<QTemporaryDir> folder;
    QString name; ///< As the brand or the operator knows it, which not every system allows in a path.
    QString path;

    static Result<StagedFile> reserve(Workspace &workspace, const QString &name);
};

Result<StagedFile> fetchFile(Workspace &workspace, const ServerAddress &address, const QByteArray &path,
                             const QString &name, const CancelToken &cancel);
/// Its first rows.
Result<TablePreview> previewSample(const StagedFile &file, const TableOptions &options);

} // namespace quayside
