#include "core/base/files.h"

#include "core/base/platform.h"

#include <QDir>
#include <QDirIterator>
#include <QSaveFile>

namespace quayside {

Result<QByteArray> readTextFile(const QString &path)
{
    constexpr qint64 LargestMiB = 16;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    if (file.size() > LargestMiB << 20)
        return fail(Tr::tr("%1 is larger than %2 MiB.").arg(path).arg(LargestMiB));
    return withoutByteOrderMark(file.readAll());
}

Result<> writeWholeFile(const QString &path, const QByteArray &content)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        return cannotWrite(path, file.errorString());
    return commitFile(file);
}

Result<> commitFile(QSaveFile &file)
{
    TRY(syncToDisk(file));
    if (!file.commit())
        return cannotWrite(file.fileName(), file.errorString());
    return syncToDisk(QFileInfo(file.fileName()).filesystemAbsolutePath());
}

Result<std::unique_ptr<QFile>> createFile(const QString &path)
{
    TRY(makePrivateFolder(QFileInfo(path).path()));
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return cannotWrite(path, file->errorString());
    return file;
}

Result<> makePrivateFolder(const QString &path)
{
    if (QFileInfo(path).isDir())
        return {};
    if (const QString parent = QFileInfo(path).absolutePath(); parent != path)
        TRY(makePrivateFolder(parent));
    if (!QDir().mkpath(path) || !restrictToOwner(path))
        return fail(Tr::tr("Cannot make the folder %1.").arg(path), ErrorKind::Transient);
    return {};
}

Failure cannotWrite(const QString &path, const QString &why)
{
    return fail(Tr::tr("Cannot write %1: %2.").arg(path, why), ErrorKind::Transient);
}

Result<> syncEachFileUnder(const std::filesystem::path &folder)
{
    for (QDirIterator entries(QDir(folder).path(), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                              QDirIterator::Subdirectories);
         entries.hasNext();)
        TRY(syncToDisk(entries.nextFileInfo().filesystemFilePath()));
    return syncToDisk(folder);
}

} // namespace quayside
