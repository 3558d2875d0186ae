#include "core/operations/feeds/new_brand.h"

#include "core/operations/feeds/brand_columns.h"
#include "core/operations/settings/settings_edit.h"

#include <QJsonArray>

namespace quayside {
namespace {

SettingValues valuesOf(const BrandDraft &draft)
{
    SettingValues values{
        {u"name"_s, draft.name},
        {u"url"_s, draft.url},
        {u"password"_s, draft.password},
        {u"ssh_key"_s, draft.sshKey},
        {u"priority"_s, draft.priority == Priority::Normal ? QString() : PriorityNames.of(draft.priority)},
        {u"folders.upload"_s, draft.uploadFolder == FolderNames.of(Folder::Upload) ? QString() : draft.uploadFolder},
        {u"command"_s, QJsonArray::fromStringList(draft.command)},
        {u"record"_s, draft.table.record},
        {u"sheet"_s, draft.table.sheet},
        {u"encoding"_s, draft.table.encoding},
        {u"key"_s, draft.table.key},
        {u"columns"_s, jsonOfColumns(draft.table.columns)}};
    values.removeIf([](const auto &entry) { return entry.second == QString() || entry.second == QJsonArray(); });
    return values;
}

Result<> requireNewId(Workspace &workspace, const QString &id)
{
    workspace.reloadSettings();
    if (id.isEmpty())
        return fail(Tr::tr("Give the brand a name."));
    if (workspace.settings()->brand(id))
        return fail(Tr::tr("There is a brand \"%1\" already.").arg(id));
    return {};
}

} // namespace

Result<RemoteLocation> BrandDraft::location(const QDir &workspaceFolder) const
{
    if (url.isEmpty())
        return fail(Tr::tr("Give the server's URL, or a local folder."));
    RemoteLocation place = TRY(RemoteLocation::parse(url, workspaceFolder));
    if (!password.isEmpty())
        place.address.password = Secret::fromSetting(password, workspaceFolder);
    if (!sshKey.isEmpty())
        place.address.sshKey = workspaceFolder.absoluteFilePath(sshKey);
    return place;
}

QString brandIdFor(const QString &name)
{
    static const QRegularExpression gap(uR"([^\p{L}\p{N}]+)"_s);
    return name.toLower().split(gap, Qt::SkipEmptyParts).join(u'-').left(60);
}

Result<BrandTrial> tryBrand(Workspace &workspace, const BrandDraft &draft, const CancelToken &cancel)
{
    TRY(requireNewId(workspace, draft.id));
    const RemoteLocation location = TRY(draft.location(workspace.folder()));
    const Command script = draft.command.isEmpty() ? workspace.settings()->feeds.command
                                                   : Command{draft.command, workspace.folder().path()};
    if (script.arguments.isEmpty())
        return fail(Tr::tr("Name the import script: the settings have none that all brands share."));
    TRY(findProgram(script));

    // No folder is chosen yet, so this place stands in for it.
    const BrandDraft bare{.name = draft.id, .url = u"new-brand/"_s + draft.id, .command = draft.command};
    const TableOptions shared =
        TRY(TRY(settingsWith(workspace, {{u"brands"_s, draft.id}, valuesOf(bare)})).brand(draft.id)).table;
    const auto listing = browseFolder(workspace, location.address, location.path, cancel);
    if (!listing && listing.error().kind == ErrorKind::Untrusted) {
        if (const TrustOffer offer = TRY(inspectServer(workspace, location.address, cancel)); offer.needsDecision())
            return BrandTrial{location, shared, offer};
    }
    TRY(listing);
    return BrandTrial{location, shared};
}

Result<> addBrand(Workspace &workspace, BrandDraft draft)
{
    TRY(requireNewId(workspace, draft.id));
    const Secret password = TRY(draft.location(workspace.folder())).address.password;
    if (!QUrl(draft.url).password().isEmpty())
        draft.url = QUrl(draft.url).toString(QUrl::RemovePassword);

    if (password.isSet() && password.isLiteral())
        draft.password = *password.reveal();
    return saveSettings(workspace, {{u"brands"_s, draft.id}, valuesOf(draft)});
}

} // namespace quayside
