#include "core/workspace/backup/staging.h"

#include "core/base/files.h"

namespace quayside {
namespace {

const QString StagingName = u".backup-staging"_s;
const QString UnfinishedSuffix = u".unfinished"_s;

QString backupLockOf(const QDir &workspace)
{
    return workspace.filePath(u"locks/backup"_s);
}

/// It holds the path of the unfinished archive, which may be anywhere.
QString noteOfArchive(const QDir &workspace)
{
    return workspace.filePath(StagingName + u"/archive"_s);
}

void removeStaging(const QDir &workspace)
{
    if (const QString archive = QString::fromUtf8(readTextFile(noteOfArchive(workspace)).value_or(QByteArray()));
        archive.endsWith(UnfinishedSuffix))
        QFile::remove(archive);
    QDir(workspace.filePath(StagingName)).removeRecursively();
}

} // namespace

Result<std::unique_ptr<BackupStaging>> BackupStaging::begin(const QDir &workspace, const QString &archivePath)
{
    TRY(makePrivateFolder(QFileInfo(backupLockOf(workspace)).path()));
    std::unique_ptr<FileLock> lock = TRY(FileLock::acquire(backupLockOf(workspace)));
    removeStaging(workspace);
    std::unique_ptr<BackupStaging> staging(new BackupStaging);
    staging->m_workspace = workspace;
    staging->m_unfinishedArchive = QFileInfo(archivePath).absoluteFilePath() + UnfinishedSuffix;
    staging->m_lock = std::move(lock);
    TRY(makePrivateFolder(staging->folder().path()));
    TRY(writeWholeFile(noteOfArchive(workspace), staging->m_unfinishedArchive.toUtf8()));
    return staging;
}

BackupStaging::~BackupStaging()
{
    removeStaging(m_workspace);
}

QDir BackupStaging::folder() const
{
    return m_workspace.filePath(StagingName + u"/content"_s);
}

void clearInterruptedBackups(const QDir &workspace)
{
    if (!workspace.exists(StagingName) || FileLock::holderOf(backupLockOf(workspace)))
        return;
    if (const auto lock = FileLock::tryAcquire(backupLockOf(workspace), {}); lock && *lock)
        removeStaging(workspace);
}

} // namespace quayside
