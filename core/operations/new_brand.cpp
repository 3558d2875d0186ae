#include "core/operations/new_brand.h"

#include "core/base/platform.h"
#include "core/jobs/audit.h"
#include "core/workspace/settings_text.h"

namespace quayside {
namespace {

QString tomlColumns(const QList<ColumnSpec> &columns)
{
    QString list = u"[\n"_s;
    for (const ColumnSpec &column : columns) {
        TomlEntries entries{{u"name"_s, tomlText(column.name)}};
        if (!column.from.isEmpty())
            entries.emplaceBack(u"from"_s, tomlList(column.from));
        if (column.type != ColumnType::Text)
            entries.emplaceBack(u"type"_s, tomlText(ColumnTypeNames.of(column.type)));
        if (column.required)
            entries.emplaceBack(u"required"_s, u"true"_s);
        list += u"  "_s + tomlInlineTable(entries) + u",\n"_s;
    }
    return list + u']';
}

TomlEntries entriesOf(const BrandDraft &draft)
{
    TomlEntries entries;
    const auto addText = [&](const QString &key, const QString &text) {
        if (!text.isEmpty())
            entries.emplaceBack(key, tomlText(text));
    };
    addText(u"name"_s, draft.name);
    addText(u"url"_s, draft.url);
    addText(u"password"_s, draft.password);
    addText(u"ssh_key"_s, draft.sshKey);
    if (draft.priority != Priority::Normal)
        addText(u"priority"_s, PriorityNames.of(draft.priority));
    if (!draft.uploadFolder.isEmpty() && draft.uploadFolder != FolderNames.of(Folder::Upload))
        entries.emplaceBack(u"folders"_s, tomlInlineTable({{u"upload"_s, tomlText(draft.uploadFolder)}}));
    if (!draft.command.isEmpty())
        entries.emplaceBack(u"command"_s, tomlList(draft.command));
    addText(u"record"_s, draft.table.record);
    addText(u"encoding"_s, draft.table.encoding);
    addText(u"key"_s, draft.table.key);
    if (!draft.table.columns.isEmpty())
        entries.emplaceBack(u"columns"_s, tomlColumns(draft.table.columns));
    return entries;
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

    const auto listing = browseFolder(workspace, location.address, location.path, cancel);
    if (!listing && listing.error().kind == ErrorKind::Untrusted) {
        if (const TrustOffer offer = TRY(inspectServer(workspace, location.address, cancel)); offer.needsDecision())
            return BrandTrial{location, offer};
    }
    TRY(listing);
    return BrandTrial{location};
}

Result<> addBrand(Workspace &workspace, BrandDraft draft)
{
    TRY(requireNewId(workspace, draft.id));
    const Secret password = TRY(draft.location(workspace.folder())).address.password;
    if (!QUrl(draft.url).password().isEmpty())
        draft.url = QUrl(draft.url).toString(QUrl::RemovePassword);

    // The keychain is shared by all workspaces, which may each have a brand of this name.
    const QString keychainName = draft.id + u'-' + QString::fromLatin1(workspace.store().identity().first(6));
    const bool needsKeychain = password.isSet() && password.isLiteral();
    if (needsKeychain)
        draft.password = u"keychain:"_s + keychainName;
    TRY(workspace.editSettings([&](QByteArray text) -> Result<QByteArray> {
        text = TRY(withSettings(text, {u"brands"_s, draft.id}, entriesOf(draft)));
        TRY(Settings::parse(text, workspace.folder()));
        if (const Result<> saved = needsKeychain ? saveInKeychain(keychainName, *password.reveal()) : Result<>();
            !saved)
            return fail(saved.error().message + u'\n' + Tr::tr("Give the password as env:NAME or file:PATH instead."));
        return text;
    }));
    return workspace.store().write(
        [&](Transaction &tx) { audit(tx, currentUserName(), u"add"_s, u"brand:"_s + draft.id); });
}

} // namespace quayside
