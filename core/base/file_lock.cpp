#include "core/base/file_lock.h"

#include "core/base/platform.h"

#include <QDeadlineTimer>

#include <thread>

namespace quayside {

Result<std::unique_ptr<FileLock>> FileLock::tryAcquire(const QString &path, const QString &holder)
{
    const auto failure = [&](const QString &why) { return fail(Tr::tr("Cannot lock %1: %2.").arg(path, why)); };
    std::unique_ptr<FileLock> lock(new FileLock(path));
    QFile &file = lock->m_file;
    if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner))
        return failure(file.errorString());

    // holderOf() takes the lock for an instant, which must not look like a holder.
    for (int tries = 1;; ++tries) {
        const Result<bool> isLocked = tryToLock(file, LockKind::Exclusive);
        if (!isLocked)
            return failure(isLocked.error().message);
        if (*isLocked)
            break;
        if (tries == 40)
            return nullptr;
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    if (!file.resize(0) || file.write(holder.toUtf8()) < 0)
        return failure(file.errorString());
    return lock;
}

Result<std::unique_ptr<FileLock>> FileLock::acquire(const QString &path)
{
    for (const QDeadlineTimer patience(std::chrono::minutes(1)); !patience.hasExpired();) {
        if (std::unique_ptr<FileLock> lock = TRY(tryAcquire(path, {})))
            return lock;
    }
    return fail(Tr::tr("Another process has held %1 for over a minute.").arg(path), ErrorKind::Transient);
}

std::optional<QString> FileLock::holderOf(const QString &path)
{
    QFile file(path);
    // A lock that cannot be examined may be held.
    if (!file.open(QIODevice::ReadOnly))
        return file.exists() ? std::optional(QString()) : std::nullopt;
    if (!tryToLock(file, LockKind::Shared).value_or(false))
        return QString::fromUtf8(file.readAll());
    unlock(file);
    return std::nullopt;
}

FileLock::~FileLock()
{
    // A child between fork and exec shares the descriptor, so closing alone may not release it.
    if (m_file.isOpen())
        unlock(m_file);
}

} // namespace quayside
