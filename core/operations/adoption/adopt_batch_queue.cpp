#include "core/base/json.h"
#include "core/base/platform.h"
#include "core/jobs/audit.h"
#include "core/operations/adoption/adoption.h"
#include "core/workspace/settings/settings_text.h"

#include <QTemporaryDir>

namespace quayside {
namespace {

/// Reads a copy, because SQLite may finish a journal or leave side files even where it only reads.
Result<std::vector<NewJob>> readBatchQueue(const QString &path)
{
    const QTemporaryDir scratch;
    const QString copy = scratch.filePath(u"copy"_s);
    for (const QString &suffix : {u""_s, u"-wal"_s, u"-journal"_s}) {
        if (QFile file(path + suffix); file.exists() && !file.copy(copy + suffix))
            return fail(Tr::tr("Cannot read %1: %2.").arg(file.fileName(), file.errorString()));
        QFile::setPermissions(copy + suffix, QFile::ReadOwner | QFile::WriteOwner);
    }
    try {
        Database db(copy, Database::Access::ReadWrite);
        std::vector<NewJob> jobs;
        for (Query rows = db.query("SELECT id, data FROM batch_queue ORDER BY added"); rows.next();) {
            const Result<QByteArray> payload = compactJson(rows.at<QByteArray>(1));
            if (!payload || payload->size() > LargestPayload)
                return fail(Tr::tr("The item %1 is not JSON of at most 16 MiB, so nothing was taken.")
                                .arg(rows.at<QString>(0)));
            jobs.push_back({*payload, "batch_queue:" + rows.at<QByteArray>(0)});
        }
        return jobs;
    } catch (const SqlError &error) {
        return fail(Tr::tr("%1 is not a batch_queue database: %2").arg(path, error.message));
    }
}

/// Keys tell what was taken before, and go with their jobs.
bool hasForgottenAdoptedJobs(Database &db, const QString &queue)
{
    return db.exists(
        "SELECT 1 WHERE (SELECT sum(jobs) FROM audit WHERE action = 'adopt' AND subject = 'queue:' || ?1) > "
        "(SELECT count(*) FROM jobs WHERE queue = ?1 AND key GLOB 'batch_queue:*' AND state != {deleted})",
        queue);
}

} // namespace

Result<QString> adoptBatchQueue(Workspace &workspace, const QString &path, const QString &queue)
{
    const std::vector<NewJob> jobs = TRY(readBatchQueue(path));
    if (TRY(workspace.store().read([&](Database &db) { return hasForgottenAdoptedJobs(db, queue); })))
        return fail(
            Tr::tr(
                "Jobs that were adopted into \"%1\" earlier are no longer kept, so their items might run twice. If all items are new, adopt them into another queue.")
                .arg(queue));
    if (!workspace.settings()->policies.contains(queue))
        TRY(workspace.editSettings(
            [&](const QByteArray &text) { return withSettings(text, {u"queues"_s, queue}, {{u"command"_s, {}}}); }));
    PushOptions options = TRY(workspace.settings()->queueForPushing(queue)).pushOptions();
    options.uniqueFor = std::chrono::years(100); // A second adoption must not repeat what has been done since.

    const Pushed pushed = TRY(workspace.store().write([&](Transaction &tx) {
        const Pushed counts = pushJobs(tx, options, jobs);
        audit(tx, currentUserName(), u"adopt"_s, u"queue:"_s + queue, counts.added);
        return counts;
    }));
    QString text = Tr::tr("Took %n item(s) into the queue \"%1\".", nullptr, int(pushed.added)).arg(queue);
    if (pushed.skipped > 0)
        text += u' ' + Tr::tr("%n had been taken before.", nullptr, int(pushed.skipped));
    return text;
}

Result<QString> adopt(Workspace &workspace, const QString &path, const QString &queue)
{
    if (QFileInfo(path) == QFileInfo(workspace.store().path()))
        return fail(Tr::tr("%1 is this workspace's own store.").arg(path));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    return file.read(15) == "SQLite format 3" ? adoptBatchQueue(workspace, path, queue)
                                              : adoptUploaderQueue(workspace, path);
}

} // namespace quayside
