#include "core/operations/feeds/servers.h"

#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/feeds/brand_state.h"
#include "core/feeds/imports/import_files.h"
#include "core/handlers/known_servers.h"
#include "core/jobs/audit.h"
#include "core/operations/feeds/feed_views.h"

namespace quayside {
namespace {

const QString NoFingerprint = u"none"_s;

} // namespace

QString TrustOffer::describe() const
{
    switch (standing) {
    case Standing::Unencrypted:
        return Tr::tr("The connection uses no encryption, so there is no key to trust.");
    case Standing::Trusted:
        return Tr::tr("%1 is trusted. Its key is %2").arg(server, fingerprint);
    case Standing::Unknown:
        return Tr::tr("%1 is not known yet. Check with its owner that its key is %2").arg(server, fingerprint);
    case Standing::Changed:
        return Tr::tr("The key of %1 has changed since it was trusted, so someone may be posing as it. Check with its "
                      "owner that the new key is %2")
            .arg(server, fingerprint);
    case Standing::Dropped:
        return Tr::tr(
                   "%1 has used TLS before and now offers none, so someone may be posing as it. Check with its owner "
                   "that the password and the files are to travel unencrypted.")
            .arg(server);
    }
    return {};
}

QString TrustOffer::acceptText() const
{
    return standing == Standing::Dropped ? Tr::tr("Go on without encryption") : Tr::tr("Trust this key");
}

Result<TrustOffer> inspectServer(Workspace &workspace, const ServerAddress &address, const CancelToken &cancel)
{
    using enum TrustOffer::Standing;
    const ServerIdentity identity = TRY(FileServer::identify(address, cancel));
    const ServerTrust trust = TRY(workspace.store().read([&](Database &db) { return trustOf(db, address); }));
    const QString &known = trust.fingerprint;
    if (identity.fingerprint.isEmpty() && (trust.requiresTls || !known.isEmpty()))
        return TrustOffer{Dropped, address.server(), NoFingerprint};
    TrustOffer offer{Unencrypted, address.server(), identity.fingerprint};
    if (!identity.fingerprint.isEmpty() && known.isEmpty())
        offer.standing = identity.isVerified ? Trusted : Unknown;
    else if (!identity.fingerprint.isEmpty())
        offer.standing = known == identity.fingerprint ? Trusted : Changed;
    return offer;
}

Result<> trustFingerprint(Workspace &workspace, const ServerAddress &address, const QString &fingerprint)
{
    const auto settings = workspace.settings();
    return workspace.store().write([&](Transaction &tx) {
        if (fingerprint == NoFingerprint)
            forgetServer(tx, address);
        else
            trustServer(tx, address, fingerprint);
        audit(tx, currentUserName(), u"trust"_s, address.server() + u' ' + fingerprint);
        for (const Brand &brand : settings->feeds.brands) {
            if (brand.location.address.server() == address.server())
                requestRescan(tx, brand);
        }
    });
}

Result<std::optional<QList<RemoteEntry>>> browseFolder(Workspace &workspace, const ServerAddress &address,
                                                       const QByteArray &path, const CancelToken &cancel)
{
    auto entries = TRY(TRY(connectTrusted(workspace.store(), address, cancel))->list(path, cancel));
    if (entries)
        std::ranges::sort(*entries, {},
                          [](const RemoteEntry &entry) { return std::pair(!entry.isFolder, entry.name); });
    return entries;
}

Result<StagedFile> StagedFile::reserve(Workspace &workspace, const QString &name)
{
    const QString root = ImportFiles(workspace.store(), 0).root();
    TRY(makePrivateFolder(root));
    const auto folder = std::make_shared<QTemporaryDir>(root + u"/staged"_s);
    if (!folder->isValid())
        return fail(Tr::tr("Cannot make a folder in %1: %2").arg(root, folder->errorString()));
    const QString fileName = name.section(u'/', -1);
    return StagedFile{folder, fileName, folder->filePath(localFileName(fileName))};
}

Result<StagedFile> fetchFile(Workspace &workspace, const ServerAddress &address, const QByteArray &path,
                             const QString &name, const CancelToken &cancel)
{
    const auto server = TRY(connectTrusted(workspace.store(), address, cancel));
    const std::optional<qint64> size = TRY(server->sizeOf(path, cancel));
    if (!size)
        return fail(Tr::tr("%1 is no longer on the server.").arg(QString::fromUtf8(path)));
    StagedFile copy = TRY(StagedFile::reserve(workspace, name));
    TRY(server->download(path, *TRY(createFile(copy.path)), [](qint64) {}, cancel));
    if (QFileInfo(copy.path).size() != size)
        return fail(Tr::tr("The download ended after %1 of %2 bytes.").arg(QFileInfo(copy.path).size()).arg(*size));
    return copy;
}

Result<TablePreview> previewSample(const StagedFile &file, const TableOptions &options)
{
    return previewTable({file.path, file.name, options}, PreviewRows, {});
}

} // namespace quayside
