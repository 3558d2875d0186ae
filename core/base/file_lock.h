#pragma once

#include "core/base/result.h"

#include <QFile>

#include <memory>

namespace quayside {

/// An exclusive lock that the system drops when its process dies, and only then.
class FileLock
{
public:
    /// Null if another holds it. `holder` is written into the file, for others to read.
    static Result<std::unique_ptr<FileLock>> tryAcquire(const QString &path, const QString &holder);
    /// Waits for its turn, for a minute at most.
    static Result<std::unique_ptr<FileLock>> acquire(const QString &path);
    /// What the holder wrote, or nothing if the lock is free.
    static std::optional<QString> holderOf(const QString &path);
    ~FileLock();
    Q_DISABLE_COPY_MOVE(FileLock)

private:
    explicit FileLock(const QString &path) : m_file(path) {}
    QFile m_file;
};

} // namespace quayside
