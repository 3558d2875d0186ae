#include "core/operations/feeds/feed_views.h"

#include "core/feeds/brand_state.h"
#include "core/feeds/feed_alerts.h"
#include "core/feeds/imports/import_files.h"

namespace quayside {
namespace {

FileView viewOf(Database &db, const Import &import)
{
    return {import, import.job ? loadJob(db, *import.job, 0) : std::nullopt};
}

/// The worst that can be said of the brand.
std::pair<Health, QString> healthOf(Database &db, const Brand &brand, const BrandState &state, Instant now)
{
    if (!state.pollError.isEmpty())
        return {Health::PollFailed, state.pollError};
    for (const Import &import : openImports(db, brand.storedAs)) {
        if (const FileView file = viewOf(db, import); file.state() == JobState::Held)
            return {Health::NeedsDecision, import.displayName() + u": "_s + file.job->error};
    }
    // A failure matters until a later file has been imported.
    for (const Import &import : recentImports(db, brand.storedAs, 20)) {
        const FileView file = viewOf(db, import);
        if (import.importedAt)
            break;
        if (file.job && (file.state() == JobState::Failed || file.state() == JobState::Retrying))
            return {Health::ImportFailed, file.job->error};
    }
    if (isSilent(db, brand, now))
        return {Health::Silent, Tr::tr("No file has come for over %1.").arg(formatDuration(*brand.expect))};
    return {state.polledAt ? Health::Healthy : Health::Unpolled, {}};
}

QList<QStringList> firstRowsOf(const QString &csvPath)
{
    if (!QFile::exists(csvPath))
        return {};
    const Conversion conversion{csvPath, csvPath, {.raw = true, .delimiter = ','}};
    return previewTable(conversion, PreviewRows, {}).value_or(TablePreview()).raw;
}

} // namespace

QString healthText(Health health)
{
    using enum Health;
    switch (health) {
    case Unpolled:
        return Tr::tr("Not polled yet");
    case Healthy:
        return Tr::tr("Healthy");
    case Paused:
        return Tr::tr("Paused");
    case Silent:
        return Tr::tr("Silent");
    case NeedsDecision:
        return Tr::tr("Needs a decision");
    case ImportFailed:
        return Tr::tr("Import failed");
    case PollFailed:
        return Tr::tr("Poll failed");
    }
    std::unreachable();
}

JobState FileView::state() const
{
    if (job)
        return visibleState(job->state);
    if (import.importedAt)
        return JobState::Done;
    return import.isIn(Folder::Error) ? JobState::Failed : JobState::Cancelled;
}

Result<QList<BrandView>> listBrands(Workspace &workspace)
{
    const auto settings = workspace.settings();
    return workspace.store().read([&](Database &db) {
        QList<BrandView> views;
        for (const Brand &brand : settings->feeds.brands) {
            const BrandState state = stateOfBrand(db, brand.storedAs);
            const ScheduleStatus polls = statusOf(db, pollSchedule(brand));
            const auto [health, trouble] = healthOf(db, brand, state, workspace.store().clock().now());
            views << BrandView{brand.id,
                               brand.name,
                               brand.location.displayText(),
                               brand.location.address,
                               brand.priority,
                               polls.isPaused,
                               polls.isPaused ? Health::Paused : health,
                               trouble,
                               state.polledAt,
                               polls.isPaused ? std::nullopt : polls.nextAt,
                               lastImported(db, brand.storedAs),
                               folderCounts(db, brand.storedAs),
                               state.needsTrust && !polls.isPaused};
        }
        return views;
    });
}

Result<QList<FileView>> listFiles(Workspace &workspace, const QString &brand, int limit)
{
    const QString storedAs = workspace.settings()->feeds.brands.value(brand, {.storedAs = brand}).storedAs;
    return workspace.store().read([&](Database &db) {
        QList<FileView> files;
        for (const Import &import : recentImports(db, storedAs, limit)) {
            if (import.job || import.isIn(Folder::Ignore))
                files << viewOf(db, import);
        }
        return files;
    });
}

Result<FileDetail> describeFile(Workspace &workspace, ImportId id)
{
    FileDetail detail = TRY(TRY(workspace.store().read([&](Database &db) -> Result<FileDetail> {
        const std::optional<Import> import = loadImport(db, id);
        if (!import)
            return fail(Tr::tr("There is no file %1.").arg(id));
        return FileDetail{viewOf(db, *import), trailOf(db, id), logOf(db, import->job.value_or(0)).text};
    })));
    const ImportFiles files(workspace.store(), id);
    detail.changes = firstRowsOf(files.changes());
    detail.badRows = firstRowsOf(files.badRows());
    return detail;
}

} // namespace quayside
