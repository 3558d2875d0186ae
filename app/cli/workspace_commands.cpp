#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "core/operations/adoption/adoption.h"
#include "core/operations/new_workspace.h"
#include "core/operations/settings/checks.h"
#include "core/operations/settings/renaming.h"
#include "core/operations/settings/settings_edit.h"
#include "core/workspace/backup/backup.h"
#include "core/workspace/backup/restore.h"

#include <QJsonDocument>

namespace quayside::cli {
namespace {

Result<> runInit(Invocation &call)
{
    TRY(call.has("demo") ? createDemoWorkspace(call.folder()) : createStarterWorkspace(call.folder()));
    say(Tr::tr("Made a workspace. Its settings are in %1").arg(call.folder().filePath(u"quayside.toml"_s)));
    return {};
}

Result<> runCheck(Invocation &call)
{
    TRY(Workspace::readSettings(call.folder()));
    Workspace &workspace = *TRY(call.workspace());
    int failures = 0;
    for (const auto &[subject, finding] : checkWorkspace(workspace, workspace.settings())) {
        if (finding)
            print(Tr::tr("ok      %1: %2").arg(subject, *finding));
        else
            say(Tr::tr("FAILED  %1: %2").arg(subject, finding.error().message));
        failures += finding ? 0 : 1;
    }
    if (failures > 0)
        return fail(Tr::tr("The settings are valid, but %n check(s) failed.", nullptr, failures));
    say(Tr::tr("The settings are valid."));
    return {};
}

Result<> runSet(Invocation &call)
{
    const QString table = call.argument(0);
    QStringList path{table.section(u'.', 0, 0), table.section(u'.', 1)};
    path.removeAll(QString());
    const QJsonValue json = QJsonDocument::fromJson('[' + call.argument(2).toUtf8() + ']')[0];
    const QJsonValue value = !json.isUndefined() || call.argument(2).isEmpty() ? json : call.argument(2);
    const auto workspace = TRY(Workspace::open(call.folder()));
    QJsonValue present = TRY(readSettingsFile(*workspace));
    for (const QString &key : path + call.argument(1).split(u'.'))
        present = std::as_const(present)[key];
    if (value.isUndefined() && present.isUndefined())
        return fail(Tr::tr("%1 has no \"%2\" to remove. To set one, give the table, the key and the value.")
                        .arg(table, call.argument(1)),
                    ErrorKind::Usage);
    return saveSettings(*workspace, {path, {{call.argument(1), value}}});
}

Result<> runRename(Invocation &call)
{
    TRY(renameTable(*TRY(call.workspace()), call.argument(0), call.argument(1), call.argument(2)));
    say(Tr::tr("Renamed %1 to %2.").arg(call.argument(1), call.argument(2)));
    return {};
}

Result<> runAdopt(Invocation &call)
{
    if (!QFile::exists(call.argument()))
        return fail(Tr::tr("There is no file %1.").arg(call.argument()));
    if (!Workspace::existsIn(call.folder()))
        TRY(createStarterWorkspace(call.folder()));
    return adopt(*TRY(call.workspace()), call.argument(), call.has("queue") ? call.value("queue") : u"batch_queue"_s)
        .transform(say);
}

Result<> runBackup(Invocation &call)
{
    TRY(backUp(*TRY(call.workspace()), call.argument()));
    say(Tr::tr("Wrote %1.").arg(call.argument()));
    return {};
}

Result<> runRestore(Invocation &call)
{
    const Restored restored = TRY(restore(call.argument(), call.folder()));
    say(Tr::tr("Restored to %1. Every queue is paused until: quayside-cli resume --all").arg(call.folder().path()));
    say(restored.describe());
    return {};
}

} // namespace

QList<Subcommand> workspaceCommands()
{
    return {
        {"init",
         "",
         Tr::tr("Write a commented starter workspace."),
         "quayside-cli -w shop init",
         {option("demo", Tr::tr("Fill it with sample brands and jobs."))},
         runInit},
        {"check",
         "",
         Tr::tr("Validate the settings, and try each program and connection."),
         "quayside-cli check",
         {},
         runCheck},
        {"set",
         "TABLE KEY [VALUE]",
         Tr::tr("Change one setting, to JSON or plain text, or with no value remove it."),
         "quayside-cli set queues.thumbnails concurrency 8",
         {},
         runSet},
        {"rename",
         "KIND OLD NEW",
         Tr::tr("Rename one of the brands, queues or campaigns, with its jobs and history."),
         "quayside-cli rename brands acme acme-tools",
         {},
         runRename},
        {"adopt",
         "FILE",
         Tr::tr("Take in a batch_queue database, or uploader-queue options as JSON."),
         "quayside-cli adopt clicks.sqlite --queue clicks",
         {option("queue", Tr::tr("Where a database's items go. Else \"batch_queue\"."), "NAME")},
         runAdopt},
        {"backup",
         "FILE",
         Tr::tr("Write one consistent archive of the workspace."),
         "quayside-cli backup shop.tar.gz",
         {},
         runBackup},
        {"restore",
         "FILE",
         Tr::tr("Unpack a backup into a new workspace, which starts paused."),
         "quayside-cli -w shop2 restore shop.tar.gz",
         {},
         runRestore},
    };
}

} // namespace quayside::cli
