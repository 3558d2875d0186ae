#include "core/workspace/backup/scheduled_backups.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/engine/threaded_handler.h"
#include "core/workspace/backup/backup.h"

namespace quayside {
namespace {

Result<Outcome> backUpAndRotate(Workspace &workspace, const BackupSettings &settings, Run &run)
{
    // With the store's identity in each name, workspaces that share the folder never remove each other's backups.
    const QString prefix = u"quayside-%1-"_s.arg(QString::fromLatin1(workspace.store().identity().first(8)));
    const QString name = prefix + toIsoText(workspace.store().clock().now()).remove(u':') + u".tar.gz"_s;
    const QDir folder(settings.folder);
    if (const Result<> made = makePrivateFolder(folder.absolutePath()); !made)
        return fail(made.error().message);
    TRY(backUp(workspace, folder.filePath(name), run.cancelToken()));

    // The new one stays, even if the clock was set back.
    QStringList earlier = folder.entryList({prefix + u"*Z.tar.gz"_s}, QDir::Files, QDir::Name | QDir::Reversed);
    earlier.removeOne(name);
    for (const QString &old : earlier.mid(settings.keep - 1)) {
        if (QFile file(folder.filePath(old)); !file.remove())
            return fail(Tr::tr("The backup was written, but %1 cannot be removed: %2.")
                            .arg(file.fileName(), file.errorString()));
    }
    return Outcome::done(JsonWriter().text("file", folder.filePath(name)).json());
}

} // namespace

void addBackups(Plan &plan, Workspace &workspace, const BackupSettings &settings, const Alerts &alerts)
{
    plan.handlers[BackupQueue] = makeThreadedHandler(
        1, [&workspace, settings](Run &run) { return Outcome::of(backUpAndRotate(workspace, settings, run)); });
    plan.onJobFailed = [alerts, others = plan.onJobFailed](Transaction &tx, const FailedJob &job) {
        if (job.queue == BackupQueue)
            alerts.report(tx, {{AlertKind::BackupFailed}, Tr::tr("A backup failed"), job.error, job.id});
        else
            others(tx, job);
    };
}

} // namespace quayside
