#pragma once

// All that Qt does not abstract. Each system implements it in one file.

#include "core/base/result.h"

#include <filesystem>
#include <functional>
#include <memory>

namespace quayside {

/// An exclusive lock that the system drops when its process dies, and only then.
class FileLock
{
public:
    /// Null if another holds it. `holder` is written into the file, for others to read.
    static Result<std::unique_ptr<FileLock>> tryAcquire(const QString &path, const QString &holder);
    /// What the holder wrote, or nothing if the lock is free.
    static std::optional<QString> holderOf(const QString &path);
    ~FileLock();
    Q_DISABLE_COPY_MOVE(FileLock)

private:
    explicit FileLock(int descriptor) : m_descriptor(descriptor) {}
    int m_descriptor;
};

/// Calls `onRequest` from the main event loop on each SIGTERM, SIGINT or SIGHUP. Call it once.
void watchForStopRequests(std::function<void()> onRequest);

/// A descriptor that children inherit, and that reads as ended once this process is gone.
int lifelineDescriptor();

/// Makes a file's content, or a folder's entries, survive a power cut. Returns whether that worked.
bool syncToDisk(const std::filesystem::path &path);

/// Makes a write to a closed socket an error, where it would end the process.
void ignoreBrokenPipes();

QString currentUserName();
bool isErrorOutputATerminal();

} // namespace quayside
