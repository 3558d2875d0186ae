#pragma once

#include "core/base/file_lock.h"

#include <QTemporaryDir>

namespace quayside {

/// A browser's temporary folder. It is locked while in use, which tells it from one that a killed engine has left.
class BrowserProfile
{
public:
    /// Also removes this user's abandoned ones.
    static Result<std::unique_ptr<BrowserProfile>> make();

    QString path() const { return m_folder.path(); }

private:
    BrowserProfile();

    QTemporaryDir m_folder;
    std::unique_ptr<FileLock> m_lock; // Goes first, since Windows does not remove an open file.
};

} // namespace quayside
