#pragma once

// Private to core/net.

#include "core/net/folders/file_server.h"

namespace quayside {

/// Folders on this machine. A change is on disk when its call returns.
class LocalFolders final : public FileServer
{
public:
    Result<std::optional<QList<RemoteEntry>>> list(const QByteArray &folder, const CancelToken &cancel) override;
    Result<std::optional<RemoteStatus>> status(const QByteArray &file, const CancelToken &cancel) override;
    Result<> makeFolder(const QByteArray &folder, const CancelToken &cancel) override;
    Result<> rename(const QByteArray &from, const QByteArray &to, const CancelToken &cancel) override;
    Result<> remove(const QByteArray &file, const CancelToken &cancel) override;
    Result<> download(const QByteArray &file, QIODevice &sink, const Progress &progress,
                      const CancelToken &cancel) override;
    Result<> upload(QIODevice &source, const QByteArray &file, const CancelToken &cancel) override;
};

} // namespace quayside
