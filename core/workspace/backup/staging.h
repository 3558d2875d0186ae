#pragma once

#include "core/base/file_lock.h"

#include <QDir>

namespace quayside {

/// The hidden folder in which a backup gathers its files, and the archive's name until that is whole. A workspace has
/// one at a time. Both go with this object or, if its process dies, with the next clearInterruptedBackups().
class BackupStaging
{
public:
    static Result<std::unique_ptr<BackupStaging>> begin(const QDir &workspace, const QString &archivePath);
    ~BackupStaging();

    QDir folder() const;
    const QString &unfinishedArchive() const { return m_unfinishedArchive; }

private:
    BackupStaging() = default;

    QDir m_workspace;
    QString m_unfinishedArchive;
    std::unique_ptr<FileLock> m_lock;
};

/// Quick when there is nothing to do.
void clearInterruptedBackups(const QDir &workspace);

} // namespace quayside
