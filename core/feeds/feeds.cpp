#include "core/feeds/feeds.h"

#include "core/engine/threaded_handler.h"
#include "core/feeds/brand_state.h"
#include "core/feeds/feed_alerts.h"
#include "core/feeds/imports/import_files.h"
#include "core/feeds/imports/import_run.h"
#include "core/feeds/sources/poll.h"

namespace quayside {
namespace {

/// Also for an import that no handler saw fail, such as one that kept killing the engine.
void onImportFailed(Transaction &tx, const FeedContext &context, const FailedJob &job)
{
    const std::optional<Import> import = importOfJob(tx.db, job.id);
    if (!import)
        return;
    const std::optional<Brand> brand = context.settings.brandStoredAs(import->brand);
    reportFailedImport(tx, context.alerts, brand.value_or(Brand{import->brand, import->brand}), *import, job.error);
    if (brand && import->isOpen())
        runScheduleNow(tx, pollSchedule(*brand));
}

bool pruneOldImports(Transaction &tx, const FeedContext &context)
{
    QList<ImportId> pruned;
    Duration lifetime = ImportLifetime;
    for (const Brand &brand : context.settings.brands) {
        if (pruned.isEmpty())
            pruned = expireImportFiles(tx, brand);
        lifetime = std::max(lifetime, brand.keepChanges);
    }
    pruned += pruneImports(tx, lifetime);
    for (const ImportId id : pruned)
        QDir(ImportFiles(context.store, id).folder()).removeRecursively();
    return !pruned.isEmpty();
}

} // namespace

void addFeeds(Plan &plan, FeedContext context)
{
    const auto shared = std::make_shared<const FeedContext>(std::move(context));
    const FeedSettings &settings = shared->settings;
    plan.chores << Chore{5s, [shared](Transaction &tx) {
                             for (const Brand &brand : shared->settings.brands)
                                 watchForSilence(tx, shared->alerts, brand);
                             clearAlertsOfRemovedBrands(tx, shared->alerts, shared->settings);
                             return false;
                         }};
    if (settings.brands.isEmpty())
        return;

    shared->memory.servers.setCaps(settings);
    restrictToOwner(ImportFiles(shared->store, 0).root()); // It holds brands' data, whoever made it.

    for (const Brand &brand : settings.brands)
        plan.schedules << pollSchedule(brand);
    plan.handlers[PollQueue] =
        makeThreadedHandler(settings.pollers, [shared](Run &run) { return runPoll(*shared, run); });
    plan.handlers[ImportQueue] =
        makeThreadedHandler(settings.importers, [shared](Run &run) { return runImport(*shared, run); });

    plan.onJobFailed = [shared, others = plan.onJobFailed](Transaction &tx, const FailedJob &job) {
        if (job.queue == ImportQueue)
            onImportFailed(tx, *shared, job);
        else if (job.queue != PollQueue && others)
            others(tx, job);
    };
    plan.chores << Chore{10min, [shared](Transaction &tx) { return pruneOldImports(tx, *shared); }};
}

} // namespace quayside
