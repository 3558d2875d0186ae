#include "core/feeds/imports/import_actions.h"

#include "core/feeds/brand_state.h"
#include "core/jobs/lanes.h"
#include "core/jobs/search/queries.h"
#include "core/jobs/store/stored_names.h"

namespace quayside {

QString overtakenWarning(Database &db, const Import &import)
{
    const std::optional<Import> newest = lastImported(db, import.brand);
    if (!newest || newest->id <= import.id)
        return {};
    return Tr::tr("%1 is older than %2, which %3 has had imported since. Importing it may bring back old data.")
        .arg(import.displayName(), newest->displayName(), latestNameOf(db, {PauseKind::Brand, import.brand}));
}

QString overtakenWarning(Database &db, ActionKind kind, std::span<const JobId> jobs)
{
    if (kind != ActionKind::Retry && kind != ActionKind::Release)
        return {};
    QStringList warnings;
    for (const Import &import : importsOfJobs(db, jobs)) {
        const std::optional<Job> job = loadJob(db, *import.job, 0);
        if (import.stage == ImportStage::Pending && job && appliesTo(kind, job->state))
            warnings << overtakenWarning(db, import);
    }
    warnings.removeAll(QString());
    if (warnings.size() > 1)
        return warnings.first() + u' '
               + Tr::tr("The same goes for %n more file(s).", nullptr, int(warnings.size() - 1));
    return warnings.value(0);
}

void followUpImports(Transaction &tx, const FeedSettings &settings, ActionKind kind, std::span<const JobId> jobs)
{
    if (kind == ActionKind::Release)
        setApproved(tx, jobs, true);
    if (kind != ActionKind::Cancel && kind != ActionKind::Delete)
        return;
    // A poll puts away the files of jobs that will not run.
    for (const Import &import : importsOfJobs(tx.db, jobs)) {
        if (const auto brand = import.isOpen() ? settings.brandStoredAs(import.brand) : std::nullopt)
            requestRescan(tx, *brand);
    }
}

void followUpUndo(Transaction &tx, std::span<const JobId> jobs)
{
    for (const Import &import : importsOfJobs(tx.db, jobs)) {
        if (const std::optional<Job> job = loadJob(tx.db, *import.job, 0); job && job->state == JobState::Held)
            setApproved(tx, {&job->id, 1}, false);
    }
}

void wakeImports(Transaction &tx, const QString &storedAs)
{
    if (const auto head = headOfLane(tx.db, ImportQueue, storedAs.toUtf8()); head && head->state == JobState::Scheduled)
        hastenJob(tx, head->id);
}

void resumeBrand(Transaction &tx, const Brand &brand)
{
    wakeImports(tx, brand.storedAs);
    requestRescan(tx, brand);
}

} // namespace quayside
