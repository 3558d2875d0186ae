#include "core/operations/settings_edit.h"

#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/jobs/audit.h"
#include "core/operations/checks.h"
#include "core/workspace/section.h"
#include "core/workspace/settings_text.h"

namespace quayside {
namespace {

Result<QByteArray> edited(QByteArray text, const SettingsEdit &edit)
{
    for (auto [key, value] : edit.values) {
        if (const QString member = key.section(u'.', 1); !member.isEmpty()) {
            key = key.section(u'.', 0, 0);
            QJsonObject table = TRY(settingsAsJson(text));
            for (const QString &name : edit.table + QStringList(key))
                table = table[name].toObject();
            table.insert(member, value);
            value = table.isEmpty() ? QJsonValue(QJsonValue::Undefined) : table;
        }
        text = TRY(withSettings(text, edit.table, {{key, tomlValue(value)}}));
    }
    return text;
}

Result<Settings> draftOf(Workspace &workspace, const SettingsEdit &edit)
{
    return Settings::parse(TRY(edited(TRY(readTextFile(workspace.folder().filePath(SettingsFileName))), edit)),
                           workspace.folder());
}

Result<SettingsEdit> withPasswordsInKeychain(Workspace &workspace, SettingsEdit edit)
{
    for (auto &[key, value] : edit.values) {
        const Secret secret = Secret::fromSetting(value.toString(), {});
        if (!key.endsWith(u"password") || !secret.isSet() || !secret.isLiteral())
            continue;
        // The keychain is shared by all workspaces, which may each have a table of this name.
        const QString name = edit.table.join(u'.') + u'-' + QString::fromLatin1(workspace.store().identity().first(6));
        if (const Result<> saved = saveInKeychain(name, value.toString()); !saved)
            return fail(saved.error().message + u'\n' + Tr::tr("Give the password as env:NAME or file:PATH instead."));
        value = u"keychain:"_s + name;
    }
    return edit;
}

} // namespace

Result<QJsonObject> readSettingsFile(Workspace &workspace)
{
    return settingsAsJson(TRY(readTextFile(workspace.folder().filePath(SettingsFileName))));
}

Result<> validateSettings(Workspace &workspace, const SettingsEdit &edit)
{
    TRY(draftOf(workspace, edit));
    return {};
}

Result<QString> trySettings(Workspace &workspace, const SettingsEdit &edit)
{
    static const QMap<QString, QString> subjects{{u"mail"_s, u"queues.mail"_s}, {u"alerts"_s, u"alerts.heartbeat"_s}};
    const QString table = edit.table.join(u'.');
    const QList<CheckResult> results = checkWorkspace(
        workspace, std::make_shared<Settings>(TRY(draftOf(workspace, edit))), subjects.value(table, table));
    return results.isEmpty() ? Tr::tr("These settings are valid, and name nothing to connect to.")
                             : results.first().finding;
}

Result<> saveSettings(Workspace &workspace, const SettingsEdit &edit)
{
    TRY(validateSettings(workspace, edit));
    const SettingsEdit safe = TRY(withPasswordsInKeychain(workspace, edit));
    TRY(workspace.editSettings([&](const QByteArray &text) { return edited(text, safe); }));
    QStringList keys;
    for (const auto &[key, value] : edit.values)
        keys << key;
    return workspace.store().write([&](Transaction &tx) {
        audit(tx, currentUserName(), u"set"_s, edit.table.join(u'.') + u": "_s + keys.join(u", "_s));
    });
}

} // namespace quayside
