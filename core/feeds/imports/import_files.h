#pragma once

#include "core/base/platform.h"
#include "core/feeds/imports/imports.h"
#include "core/feeds/sources/file_names.h"

#include <QDir>

namespace quayside {

/// Where an import's files are on this machine, under the workspace's `files` folder.
class ImportFiles
{
public:
    ImportFiles(const Store &store, ImportId id, QByteArray name = {})
        : m_root(QFileInfo(store.path()).dir().filePath(u"files"_s)), m_id(QString::number(id)), m_name(std::move(name))
    {
    }
    ImportFiles(const Store &store, const Import &import) : ImportFiles(store, import.id, import.name) {}

    QString root() const { return m_root; }
    QString folder() const { return m_root + u"/imports/"_s + m_id; }

    // These two last while the import is under way.
    QString original() const { return folder() + u"/original/"_s + localFileName(QString::fromUtf8(m_name)); }
    QString clean() const { return folder() + u"/clean/"_s + localFileName(QString::fromUtf8(cleanNameOf(m_name))); }

    QString changes() const { return folder() + u"/changes.csv"_s; }
    QString badRows() const { return folder() + u"/bad-rows.csv"_s; }
    QString baseline() const { return m_root + u"/baselines/"_s + m_id; }

    void removeWorkingCopies() const
    {
        QFileInfo(original()).dir().removeRecursively();
        QFileInfo(clean()).dir().removeRecursively();
        QDir().rmdir(folder());
    }

private:
    QString m_root;
    QString m_id;
    QByteArray m_name;
};

} // namespace quayside
