#include "core/operations/new_workspace.h"

#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/operations/jobs/pushing.h"
#include "core/operations/messages/message_demo.h"

#include <QDirIterator>

namespace quayside {
namespace {

Result<> copyBuiltIn(const QString &name, const QDir &folder)
{
    if (Workspace::existsIn(folder))
        return fail(Tr::tr("%1 is a workspace already.").arg(folder.absolutePath()), ErrorKind::Usage);
    TRY(makePrivateFolder(folder.absolutePath()));
    if (folder.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) // Then nobody else has a use for it.
        restrictToOwner(folder.absolutePath());
    const QDir source(u":/workspaces/"_s + name);
    for (QDirIterator files(source.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = folder.filePath(source.relativeFilePath(files.next()));
        // Each script comes in two forms, and the settings name the first.
        const bool isScript = path.endsWith(u".sh") || path.endsWith(u".cmd");
        if (QFile::exists(path) || (isScript && !path.endsWith(ScriptSuffix)))
            continue;
        QFile builtIn(files.filePath());
        QByteArray content = builtIn.open(QIODevice::ReadOnly) ? builtIn.readAll() : QByteArray();
        if (path.endsWith(u".toml"))
            content.replace(".sh\"", QByteArray(ScriptSuffix.data()) + '"');
        const auto file = TRY(createFile(path));
        const auto permissions =
            QFile::ReadOwner | QFile::WriteOwner | (isScript ? QFile::ExeOwner : QFile::Permissions());
        if (!file->setPermissions(permissions) || file->write(content) != content.size())
            return fail(Tr::tr("Cannot write %1.").arg(path));
    }
    return {};
}

} // namespace

Result<> createStarterWorkspace(const QDir &folder)
{
    return copyBuiltIn(u"starter"_s, folder);
}

Result<> createDemoWorkspace(const QDir &folder)
{
    TRY(copyBuiltIn(u"demo"_s, folder));
    TRY(createDemoShop(folder));
    const auto workspace = TRY(Workspace::open(folder));
    for (const QFileInfo &jobs : QDir(folder.filePath(u"jobs"_s)).entryInfoList(QDir::Files))
        TRY(pushInput(*workspace, {jobs.baseName()}, TRY(readTextFile(jobs.filePath()))));
    return {};
}

} // namespace quayside
