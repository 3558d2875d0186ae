#pragma once

#include "core/base/result.h"

#include <QFile>

#include <filesystem>
#include <memory>

class QSaveFile;

namespace quayside {

/// The content of a small file as UTF-8, without its byte order mark.
Result<QByteArray> readTextFile(const QString &path);
/// Replaces the file whole or not at all, and syncs it.
Result<> writeWholeFile(const QString &path, const QByteArray &content);
/// Puts the file in place, on disk. By itself, QSaveFile overlooks a failed flush or sync, and does not sync the
/// folder.
Result<> commitFile(QSaveFile &file);
/// An empty file, in a folder that is made if it is missing. It has no buffer, so each write tells whether it worked.
Result<std::unique_ptr<QFile>> createFile(const QString &path);
/// Makes the folder and its parents. Only their owner may enter those that are new.
Result<> makePrivateFolder(const QString &path);

Failure cannotWrite(const QString &path, const QString &why);
/// syncTreeToDisk(), for systems that have no quicker way.
Result<> syncEachFileUnder(const std::filesystem::path &folder);

} // namespace quayside
