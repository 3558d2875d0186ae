#include "core/operations/settings/settings_edit.h"

#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/feeds/brand_state.h"
#include "core/jobs/audit.h"
#include "core/jobs/store/stored_names.h"
#include "core/operations/settings/checks.h"
#include "core/operations/settings/passwords.h"
#include "core/workspace/settings/settings_text.h"

#include <ranges>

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

Result<SettingsEdit> withPasswordsKeptApart(Workspace &workspace, SettingsEdit edit)
{
    for (auto &[key, value] : edit.values) {
        const Secret secret = Secret::fromSetting(value.toString(), {});
        if (key.endsWith(u"password") && secret.isSet() && secret.isLiteral())
            value = TRY(keepPassword(workspace, edit.table, value.toString()));
    }
    return edit;
}

/// The edit may have mended it, and the operator wants to know now.
void pollAgainIfFailing(Transaction &tx, const Settings &settings, const QStringList &table)
{
    const Result<Brand> brand = settings.brand(table.value(1));
    if (table.value(0) == u"brands" && brand && !stateOfBrand(tx.db, brand->storedAs).pollError.isEmpty()
        && !isPaused(tx.db, brand->subject()))
        requestRescan(tx, *brand);
}

} // namespace

Result<QJsonObject> readSettingsFile(Workspace &workspace)
{
    return settingsAsJson(TRY(readTextFile(workspace.folder().filePath(SettingsFileName))));
}

Result<Settings> settingsWith(Workspace &workspace, const SettingsEdit &edit)
{
    return Settings::parse(TRY(edited(TRY(readTextFile(workspace.folder().filePath(SettingsFileName))), edit)),
                           workspace.folder());
}

Result<> validateSettings(Workspace &workspace, const SettingsEdit &edit)
{
    TRY(settingsWith(workspace, edit));
    return {};
}

Result<QString> trySettings(Workspace &workspace, const SettingsEdit &edit)
{
    static const QMap<QString, QString> subjects{{u"mail"_s, u"queues.mail"_s}, {u"alerts"_s, u"alerts.heartbeat"_s}};
    const QString table = edit.table.join(u'.');
    const QList<CheckResult> results = checkWorkspace(
        workspace, std::make_shared<Settings>(TRY(settingsWith(workspace, edit))), subjects.value(table, table));
    return results.isEmpty() ? Tr::tr("These settings are valid, and name nothing to connect to.")
                             : results.first().finding;
}

Result<> saveSettings(Workspace &workspace, const SettingsEdit &edit)
{
    TRY(validateSettings(workspace, edit));
    const SettingsEdit safe = TRY(withPasswordsKeptApart(workspace, edit));
    TRY(workspace.editSettings([&](const QByteArray &text) { return edited(text, safe); }));
    const QStringList keys = edit.values | std::views::keys | std::ranges::to<QStringList>();
    return workspace.store().write([&](Transaction &tx) {
        audit(tx, currentUserName(), u"set"_s, edit.table.join(u'.') + u": "_s + keys.join(u", "_s));
        pollAgainIfFailing(tx, *workspace.settings(), edit.table);
    });
}

Result<> removeTable(Workspace &workspace, const QString &kind, const QString &name)
{
    const QString table = kind + u'.' + name;
    QJsonValue removed;
    Result<Campaign> campaign = fail({});
    TRY(workspace.editSettings([&](const QByteArray &text) -> Result<QByteArray> {
        removed = TRY(settingsAsJson(text)).value(kind)[name];
        if (kind == u"campaigns")
            campaign = workspace.settings()->messages.campaign(name);
        QByteArray rest = TRY(withoutTable(text, kind, name));
        if (const Result<Settings> left = Settings::parse(rest, workspace.folder()); !left)
            return fail(Tr::tr("The other settings would not work without it.") + u'\n' + left.error().message);
        return rest;
    }));
    TRY(workspace.store().write([&](Transaction &tx) {
        if (campaign) // One that is added later under another name is a new one, however alike.
            forgetLikeness(tx, campaign->subject());
        audit(tx, currentUserName(), u"remove"_s, table);
    }));
    for (const QJsonValue &password : {removed[u"password"], removed[u"sql"][u"password"]}) {
        if (password.isString())
            TRY(deleteKeptPassword(workspace, password.toString()));
    }
    return {};
}

} // namespace quayside
