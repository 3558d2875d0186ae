#include "core/operations/settings/passwords.h"

#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/operations/settings/settings_edit.h"

namespace quayside {
namespace {

/// The keychain is shared by all workspaces, which may each have a table of the same name.
QString keychainSuffixOf(Workspace &workspace)
{
    return u'-' + QString::fromLatin1(workspace.store().identity().first(6));
}

bool mentions(const QJsonValue &settings, const QString &text)
{
    const auto isIn = [&](const QJsonValue &member) { return mentions(member, text); };
    const QJsonObject members = settings.toObject();
    return settings == text || std::any_of(members.begin(), members.end(), isIn);
}

/// Whether any table but that one names the secret.
bool isUsedElsewhere(QJsonObject settings, const QStringList &table, const QString &setting)
{
    QJsonObject siblings = settings.take(table.first()).toObject();
    siblings.remove(table.value(1));
    return mentions(settings, setting) || (table.size() > 1 && mentions(siblings, setting));
}

} // namespace

Result<QString> keepPassword(Workspace &workspace, const QStringList &table, const QString &password)
{
    // A table that was renamed still has its password under its first name.
    const QJsonObject settings = TRY(readSettingsFile(workspace));
    const QString suffix = keychainSuffixOf(workspace);
    QString name = table.join(u'.');
    for (int number = 2; isUsedElsewhere(settings, table, u"keychain:"_s + name + suffix)
                         || isUsedElsewhere(settings, table, u"file:"_s + passwordFileOf(name));
         ++number)
        name = u"%1~%2"_s.arg(table.join(u'.')).arg(number);

    if (!workspace.isEngineElsewhere() && saveInKeychain(name + suffix, password))
        return QString(u"keychain:"_s + name + suffix);
    return keepPasswordInFile(workspace.folder(), name, password);
}

Result<> deleteKeptPassword(Workspace &workspace, const QString &setting)
{
    if (mentions(TRY(readSettingsFile(workspace)), setting))
        return {};
    if (setting.startsWith(u"keychain:") && setting.endsWith(keychainSuffixOf(workspace)))
        return removeFromKeychain(setting.section(u':', 1));
    QFile file(workspace.folder().filePath(setting.section(u':', 1)));
    const bool isKept = setting == u"file:"_s + passwordFileOf(QFileInfo(file).fileName());
    if (isKept && file.exists() && !file.remove())
        return fail(Tr::tr("Cannot remove %1: %2.").arg(file.fileName(), file.errorString()));
    return {};
}

Result<QString> keepPasswordInFile(const QDir &workspaceFolder, const QString &name, const QString &password)
{
    const QString path = workspaceFolder.filePath(passwordFileOf(name));
    // Made private while it is empty. The file that replaces it takes over its permissions.
    if (!QFile::exists(path))
        TRY(createFile(path));
    if (!restrictToOwner(path))
        return fail(Tr::tr("Cannot keep other users from reading %1.").arg(path));
    TRY(writeWholeFile(path, password.toUtf8()));
    return QString(u"file:"_s + passwordFileOf(name));
}

QString passwordFileOf(QString name)
{
    return u"secrets/"_s + name.replace(u':', u"%3A"_s); // Windows allows no colon.
}

} // namespace quayside
