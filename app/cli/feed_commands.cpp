#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "core/base/platform.h"
#include "core/operations/feeds/feed_actions.h"
#include "core/operations/feeds/feed_views.h"
#include "core/operations/feeds/servers.h"

#include <cstdio>

namespace quayside::cli {
namespace {

constexpr int FilesShown = 200;

Result<> listWhatAPollWouldTake(Workspace &workspace, const QString &only)
{
    const auto settings = workspace.settings();
    QList<QStringList> rows{{Tr::tr("BRAND"), Tr::tr("BYTES"), Tr::tr("TAKEN AS"), Tr::tr("FILE")}};
    QStringList errors;
    for (const Brand &brand : only.isEmpty() ? settings->feeds.brands.values() : QList{TRY(settings->brand(only))}) {
        const auto uploads = listUploads(workspace, brand);
        if (!uploads)
            errors << brand.id + u": "_s + uploads.error().message;
        for (const Upload &upload : uploads.value_or(std::nullopt).value_or(QList<Upload>()))
            rows << QStringList{brand.id, QString::number(upload.size),
                                upload.type ? UploadTypeNames.of(*upload.type) : Tr::tr("ignored"), upload.name};
    }
    printTable(rows);
    return errors.isEmpty() ? Result<>() : fail(errors.join(u'\n'));
}

Result<> runPoll(Invocation &call)
{
    Workspace &workspace = *TRY(call.workspace());
    if (call.has("dry-run"))
        return listWhatAPollWouldTake(workspace, call.argument());
    say(Tr::tr("Queued %n poll(s).", nullptr, TRY(pollNow(workspace, call.argument()))));
    return {};
}

Result<> runBrands(Invocation &call)
{
    QList<QStringList> rows{{Tr::tr("BRAND"), Tr::tr("HEALTH"), Tr::tr("LAST POLL"), Tr::tr("LAST IMPORT")}};
    rows.first() << FolderNames.all().join(u' ').toUpper().split(u' ') << Tr::tr("TROUBLE");
    for (const BrandView &brand : TRY(listBrands(*TRY(call.workspace())))) {
        QStringList row{brand.id, healthText(brand.health), localTimeText(brand.polledAt),
                        localTimeText(brand.lastImport.value_or(Import()).importedAt)};
        for (const std::optional<qint64> &files : brand.files)
            row << (files ? QString::number(*files) : u"-"_s);
        rows << (row << brand.trouble);
    }
    printTable(rows);
    return {};
}

Result<> runFiles(Invocation &call)
{
    Workspace &workspace = *TRY(call.workspace());
    QList<QStringList> rows{{Tr::tr("ID"), Tr::tr("JOB"), Tr::tr("ARRIVED"), Tr::tr("STATE"), Tr::tr("FOLDER"),
                             Tr::tr("TYPE"), Tr::tr("ROWS"), Tr::tr("FILE")}};
    for (const FileView &file :
         TRY(listFiles(workspace, TRY(workspace.settings()->brand(call.argument())).id, FilesShown))) {
        const Import &import = file.import;
        rows << QStringList{QString::number(import.id),
                            import.job ? QString::number(*import.job) : u"-"_s,
                            localTimeText(import.arrivedAt),
                            import.isIn(Folder::Ignore) ? Tr::tr("ignored") : StateNames.of(file.state()),
                            import.place ? FolderNames.of(import.place->folder) : u"-"_s,
                            UploadTypeNames.of(import.type),
                            import.figures.rows ? QString::number(*import.figures.rows) : u"-"_s,
                            import.displayName()};
    }
    printTable(rows);
    return {};
}

Result<> runDrop(Invocation &call)
{
    say(Tr::tr("Job %1 is queued.").arg(TRY(dropFile(*TRY(call.workspace()), call.argument(0), call.argument(1)))));
    return {};
}

Result<> runReimport(Invocation &call)
{
    const Reimport reimport =
        TRY(importAgain(*TRY(call.workspace()), TRY(parsePositive(call.argument())), call.has("yes")));
    if (!reimport.job)
        return fail(reimport.question + u' ' + Tr::tr("Add --yes to go ahead."));
    say(Tr::tr("Job %1 is queued.").arg(*reimport.job));
    return {};
}

Result<> runTrust(Invocation &call)
{
    Workspace &workspace = *TRY(call.workspace());
    const ServerAddress address = TRY(workspace.settings()->brand(call.argument())).location.address;
    const TrustOffer offer = TRY(inspectServer(workspace, address, {}));
    say(offer.describe());
    if (!offer.needsDecision())
        return {};
    if (call.argument(1).isEmpty()) {
        print(offer.fingerprint);
        return fail(Tr::tr("If it is right, run: quayside-cli trust %1 %2").arg(call.argument(), offer.fingerprint));
    }
    if (call.argument(1) != offer.fingerprint)
        return fail(Tr::tr("That is not the key that you gave, so nothing was trusted."));
    TRY(trustFingerprint(workspace, address, offer.fingerprint));
    say(Tr::tr("It is trusted from now on."));
    return {};
}

} // namespace

QList<Subcommand> feedCommands()
{
    return {
        {"poll",
         "[BRAND]",
         Tr::tr("Queue a poll of one brand, or of all."),
         "quayside-cli poll acme --dry-run",
         {option("dry-run", Tr::tr("Only list what would be taken."))},
         runPoll},
        {"brands", "", Tr::tr("List the brands with their health and folders."), "quayside-cli brands", {}, runBrands},
        {"files", "BRAND", Tr::tr("List a brand's latest files."), "quayside-cli files acme", {}, runFiles},
        {"drop",
         "BRAND FILE",
         Tr::tr("Import a local file as if the brand had uploaded it."),
         "quayside-cli drop acme stock.csv",
         {},
         runDrop},
        {"reimport",
         "ID",
         Tr::tr("Import a past file again. Its id is in the list of files."),
         "quayside-cli reimport 17",
         {yesOption()},
         runReimport},
        {"trust",
         "BRAND [KEY]",
         Tr::tr("Show the key of a brand's server, or trust it."),
         "quayside-cli trust acme",
         {},
         runTrust},
    };
}

} // namespace quayside::cli
