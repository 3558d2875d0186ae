#include "core/operations/settings/text_files.h"

#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/jobs/audit.h"
#include "core/workspace/scripts.h"

namespace quayside {
namespace {

constexpr qint64 LargestEditable = 1 << 20;

Result<QByteArray> bytesToEdit(Workspace &workspace, const QString &name)
{
    if (!editableFiles(workspace).contains(name))
        return fail(Tr::tr("The settings do not name %1.").arg(name));
    QFile file(workspace.folder().filePath(name));
    if (!file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("Cannot read %1: %2.").arg(name, file.errorString()));
    QByteArray bytes = file.read(LargestEditable + 1);
    if (bytes.size() > LargestEditable || bytes.contains('\0') || !bytes.isValidUtf8())
        return fail(Tr::tr("%1 cannot be edited here, since it is not UTF-8 text of up to 1 MiB.").arg(name));
    return bytes;
}

QString textToEdit(const QByteArray &bytes)
{
    return QString::fromUtf8(withoutByteOrderMark(bytes)).replace(u"\r\n"_s, u"\n"_s);
}

} // namespace

QStringList editableFiles(Workspace &workspace)
{
    return QStringList(SettingsFileName) + scriptsOf(*workspace.settings());
}

Result<QString> readEditableFile(Workspace &workspace, const QString &name)
{
    return bytesToEdit(workspace, name).transform(textToEdit);
}

Result<> saveEditableFile(Workspace &workspace, const QString &name, const QString &before, const QString &text)
{
    TRY(workspace.whileEditing([&]() -> Result<> {
        const QByteArray old = TRY(bytesToEdit(workspace, name));
        if (textToEdit(old) != before)
            return changedElsewhere(name);
        const QByteArray bytes = text.toUtf8().replace('\n', old.contains("\r\n") ? "\r\n" : "\n");
        const QByteArray byteOrderMark = old.chopped(withoutByteOrderMark(old).size());
        return name == SettingsFileName ? workspace.replaceSettings(bytes)
                                        : writeWholeFile(workspace.folder().filePath(name), byteOrderMark + bytes);
    }));
    workspace.awaitEngine();
    return workspace.store().write(
        [&](Transaction &tx) { audit(tx, currentUserName(), u"edit"_s, u"file:"_s + name); });
}

Failure changedElsewhere(const QString &name)
{
    return fail(Tr::tr("%1 was changed elsewhere meanwhile. Copy your edits, and revert to see it.").arg(name));
}

} // namespace quayside
