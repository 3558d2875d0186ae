#pragma once

// All that Qt does not abstract. Each system implements it in one file.

#include "core/base/result.h"

#include <QFile>

#include <filesystem>
#include <functional>
#include <span>

namespace quayside {

/// What the system's own scripts end in.
extern const QLatin1StringView ScriptSuffix;

/// Calls `onRequest` from the main event loop on each SIGTERM, SIGINT or SIGHUP; on Windows, on Ctrl+C or when the
/// terminal closes. Call it once.
void watchForStopRequests(std::function<void()> onRequest);

/// Makes a write to a closed socket an error, where it would end the process.
void ignoreBrokenPipes();

enum class LockKind { Shared, Exclusive };
/// False if another's lock is in the way. The file's content stays readable to all.
Result<bool> tryToLock(QFile &file, LockKind kind);
void unlock(QFile &file);

/// Makes a file's content, or a folder's entries, survive a power cut.
Result<> syncToDisk(const std::filesystem::path &path);
/// The same for all that was written to an open file.
Result<> syncToDisk(QFileDevice &file);
/// The same for a folder and all that is in it.
Result<> syncTreeToDisk(const std::filesystem::path &folder);

/// Takes all rights to a file or folder from other users. Returns whether that worked.
bool restrictToOwner(const QString &path);

bool isOnNetworkShare(const QString &folder);

/// A name from another system, changed as far as this one needs to take it for one plain file.
QString localFileName(const QString &name);

QString currentUserName();
bool isSuperuser();

/// Makes the standard streams carry UTF-8, byte for byte.
void prepareStandardStreams();
/// Waits only for the first byte. Returns 0 at the input's end and -1 on an error.
qint64 readStandardInput(std::span<char> buffer);
bool isErrorOutputATerminal();

/// Lets the process that we are about to wake bring its window to the front.
void yieldForeground();

} // namespace quayside
