#include "core/net/folders/local_folders.h"

#include "core/base/platform.h"

#include <QFileInfo>

#include <filesystem>
#include <fstream>

namespace quayside {
namespace {

// Qt's own file calls take text, and so cannot reach a name that is not UTF-8.
namespace fs = std::filesystem;

constexpr qsizetype CopyBlock = 256 << 10;

// Windows reads a narrow string in the C locale, but this kind as UTF-8. Other systems pass on the bytes of both.
fs::path toPath(const QByteArray &bytes)
{
    return std::u8string(bytes.begin(), bytes.end());
}

QByteArray nameOf(const fs::path &path)
{
    const std::u8string name = path.filename().u8string();
    return QByteArrayView(reinterpret_cast<const char *>(name.data()), qsizetype(name.size())).toByteArray();
}

Failure localFailure(const QByteArray &path, const std::error_code &error)
{
    return fail(Tr::tr("Cannot use %1: %2.").arg(QFile::decodeName(path), QString::fromStdString(error.message())),
                ErrorKind::Transient);
}

Failure lastLocalFailure(const QByteArray &path)
{
    return localFailure(path, {errno, std::generic_category()});
}

} // namespace

Result<std::optional<QList<RemoteEntry>>> LocalFolders::list(const QByteArray &folder, const CancelToken &)
{
    std::error_code error;
    QList<RemoteEntry> entries;
    for (fs::directory_iterator it(toPath(folder), error); !error && it != fs::end(it); it.increment(error)) {
        std::error_code gone;
        RemoteEntry entry{nameOf(it->path()), it->is_directory(gone)};
        // A link could hand the script any file that we can read.
        // Only Qt sees one on Windows.
        if (!entry.isFolder
            && (it->is_symlink(gone) || QFileInfo(it->path()).isSymbolicLink() || !it->is_regular_file(gone)))
            continue;
        entry.size = entry.isFolder ? 0 : qint64(it->file_size(gone));
        entry.stamp = QByteArray::number(qint64(it->last_write_time(gone).time_since_epoch().count()));
        if (!gone)
            entries << entry;
    }
    if (error == std::errc::no_such_file_or_directory)
        return std::nullopt;
    if (error)
        return localFailure(folder, error);
    return entries;
}

Result<std::optional<RemoteStatus>> LocalFolders::status(const QByteArray &file, const CancelToken &)
{
    std::error_code error;
    const auto changedAt = fs::last_write_time(toPath(file), error);
    const auto size = error || fs::is_directory(toPath(file), error) ? 0 : fs::file_size(toPath(file), error);
    if (error == std::errc::no_such_file_or_directory)
        return std::nullopt;
    if (error)
        return localFailure(file, error);
    return RemoteStatus{qint64(size), std::chrono::floor<Duration>(std::chrono::file_clock::to_sys(changedAt))};
}

Result<> LocalFolders::makeFolder(const QByteArray &folder, const CancelToken &)
{
    std::error_code error;
    fs::create_directories(toPath(folder), error);
    return error ? localFailure(folder, error) : Result<>();
}

Result<> LocalFolders::rename(const QByteArray &from, const QByteArray &to, const CancelToken &)
{
    std::error_code error;
    fs::rename(toPath(from), toPath(to), error);
    if (error)
        return localFailure(from + " -> " + to, error);
    return syncToDisk(toPath(to).parent_path());
}

Result<> LocalFolders::remove(const QByteArray &file, const CancelToken &)
{
    std::error_code error;
    fs::remove(toPath(file), error);
    return error ? localFailure(file, error) : Result<>();
}

Result<> LocalFolders::download(const QByteArray &file, QIODevice &sink, const Progress &progress,
                                const CancelToken &cancel)
{
    std::ifstream source(toPath(file), std::ios::binary);
    QByteArray block(CopyBlock, Qt::Uninitialized);
    for (qint64 copied = 0; source.read(block.data(), block.size()) || source.gcount() > 0;) {
        TRY(cancel.check());
        if (sink.write(block.constData(), source.gcount()) != source.gcount())
            return fail(Tr::tr("Cannot save the download: %1.").arg(sink.errorString()), ErrorKind::Transient);
        if (progress)
            progress(copied += source.gcount());
    }
    return source.eof() && !source.bad() ? Result<>() : lastLocalFailure(file);
}

Result<> LocalFolders::upload(QIODevice &source, const QByteArray &file, const CancelToken &cancel)
{
    std::ofstream sink(toPath(file), std::ios::binary);
    for (QByteArray block; sink && !(block = source.read(CopyBlock)).isEmpty();) {
        TRY(cancel.check());
        sink.write(block.constData(), block.size());
    }
    sink.close();
    if (!sink || !source.atEnd())
        return lastLocalFailure(file);
    return syncToDisk(toPath(file));
}

} // namespace quayside
