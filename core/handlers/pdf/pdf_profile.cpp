#include "core/handlers/pdf/pdf_profile.h"

#include <QDir>

namespace quayside {
namespace {

const QString ProfilePrefix = u"quayside-pdf-"_s;
const QString ProfileLockName = u"/quayside.lock"_s;

void removeAbandonedProfiles(uint user)
{
    for (const QFileInfo &folder : QDir::temp().entryInfoList({ProfilePrefix + u'*'}, QDir::Dirs | QDir::NoSymLinks)) {
        // The lock's file stays empty until it is held, so a folder that is just being made is spared.
        const QString lock = folder.filePath() + ProfileLockName;
        if (folder.ownerId() == user && QFileInfo(lock).size() > 0 && !FileLock::holderOf(lock))
            QDir(folder.filePath()).removeRecursively();
    }
}

} // namespace

BrowserProfile::BrowserProfile() : m_folder(QDir::temp().filePath(ProfilePrefix + u"XXXXXX"_s)) {}

Result<std::unique_ptr<BrowserProfile>> BrowserProfile::make()
{
    std::unique_ptr<BrowserProfile> profile(new BrowserProfile);
    if (!profile->m_folder.isValid())
        return fail(Tr::tr("Cannot make a folder for the browser: %1.").arg(profile->m_folder.errorString()));
    profile->m_lock = TRY(
        FileLock::tryAcquire(profile->path() + ProfileLockName, QString::number(QCoreApplication::applicationPid())));
    removeAbandonedProfiles(QFileInfo(profile->path()).ownerId());
    return profile;
}

} // namespace quayside
