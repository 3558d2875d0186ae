#include "core/handlers/pdf/pdf_folder.h"

#include "core/base/platform.h"

#include <QFileInfo>

#include <mutex>

namespace quayside {
namespace {

/// Returns false if the name is taken.
Result<bool> renameIfFree(FileServer &server, const RemoteLocation &folder, const QByteArray &from,
                          const QByteArray &to, const CancelToken &cancel)
{
    if (folder.address.protocol == Protocol::Local) {
        // Unlike a server's, this rename refuses to replace a file, even one that another process has just made.
        QFile file(QFile::decodeName(from));
        if (file.rename(QFile::decodeName(to))) {
            TRY(syncToDisk(QFileInfo(file).filesystemPath()));
            return true;
        }
        if (const QFileInfo other(QFile::decodeName(to)); other.exists() || other.isSymLink())
            return false;
        return fail(Tr::tr("Cannot write %1: %2.").arg(QFile::decodeName(to), file.errorString()),
                    ErrorKind::Transient);
    }
    static std::mutex lookingAndRenaming;
    const std::lock_guard lock(lookingAndRenaming);
    if (TRY(server.status(to, cancel)))
        return false;
    TRY(server.rename(from, to, cancel));
    return true;
}

/// Returns the name that the file got.
Result<QString> upload(FileServer &server, const RemoteLocation &folder, QIODevice &pdf, const QByteArray &partial,
                       const QString &name, const QString &mark, const CancelToken &cancel)
{
    TRY(server.makeFolder(folder.path, cancel));
    TRY(server.upload(pdf, partial, cancel));
    if (TRY(server.status(partial, cancel)).value_or(RemoteStatus()).size != pdf.size())
        return fail(Tr::tr("Only a part of the PDF reached %1.").arg(folder.displayText()), ErrorKind::Transient);

    const QString marked = name.chopped(4) + u'-' + mark;
    for (int clashes = 0;; ++clashes) {
        const QString count = clashes > 1 ? u'-' + QString::number(clashes) : QString();
        QString candidate = clashes == 0 ? name : marked + count + name.last(4);
        if (TRY(renameIfFree(server, folder, partial, joinPath(folder.path, candidate.toUtf8()), cancel)))
            return candidate;
    }
}

} // namespace

Result<std::unique_ptr<FileServer>> connectToPdfFolder(const PdfSettings &settings, const CancelToken &cancel)
{
    return FileServer::connect(settings.folder.address, settings.trust, cancel).transform_error([](Error error) {
        if (error.kind == ErrorKind::Untrusted)
            error.message += u' ' + Tr::tr("To trust a key, put it in the queue's \"fingerprint\" setting.");
        return error;
    });
}

Result<QString> filePdf(const PdfSettings &settings, QIODevice &pdf, const QString &name, const QString &mark,
                        const CancelToken &cancel)
{
    const RemoteLocation &folder = settings.folder;
    const std::unique_ptr<FileServer> server = TRY(connectToPdfFolder(settings, cancel));
    const QByteArray partial = joinPath(folder.path, '.' + mark.toUtf8() + ".part");
    Result<QString> given = upload(*server, folder, pdf, partial, name, mark, cancel);
    if (!given) {
        CancelToken briefly;
        briefly.expireAfter(2s);
        std::ignore = server->remove(partial, briefly);
        return given;
    }
    if (settings.baseUrl.isEmpty())
        return RemoteLocation{folder.address, joinPath(folder.path, given->toUtf8())}.displayText();
    return QString::fromUtf8(joinPath(settings.baseUrl.toUtf8(), QUrl::toPercentEncoding(*given)));
}

} // namespace quayside
