#include "core/feeds/imports/import_run.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/platform.h"
#include "core/feeds/brand_state.h"
#include "core/feeds/feed_alerts.h"
#include "core/feeds/imports/guards.h"
#include "core/feeds/imports/import_files.h"
#include "core/feeds/sources/brand_folders.h"
#include "core/jobs/store/stored_names.h"
#include "core/tables/changes.h"

namespace quayside {
namespace {

/// EX_TEMPFAIL of sysexits.h.
constexpr int TryAgainCode = 75;
// Of the progress that is shown. The rest is the script's.
constexpr double ShareOfDownload = 0.3;
constexpr double ShareOfReading = 0.3;
constexpr auto OutageWait = 5min;
constexpr auto PauseWait = 10min;

template <typename Work>
auto timed(std::optional<Duration> &time, const Work &work)
{
    const Steady::time_point start = Steady::now();
    auto result = work();
    time = std::chrono::round<Duration>(Steady::now() - start);
    return result;
}

QByteArray resultOf(const ImportFigures &figures)
{
    JsonWriter result;
    result.number("rows", figures.rows.value_or(0)).number("bad_rows", figures.badRows);
    if (figures.added)
        result.number("added", *figures.added).number("changed", *figures.changed).number("removed", *figures.removed);
    return result.json();
}

class ImportRun
{
public:
    ImportRun(const FeedContext &context, Brand brand, Import import, Run &run)
        : m_context(context), m_brand(std::move(brand)), m_import(std::move(import)), m_run(run),
          m_files(context.store, m_import)
    {
    }

    Outcome run()
    {
        const Result<Outcome> result = advance();
        const bool isOutage =
            !result && (result.error().kind == ErrorKind::Unreachable || result.error().kind == ErrorKind::Untrusted);
        // Failing would let later files overtake this one once the server is back.
        if (isOutage && m_run.isLastAttempt())
            return Outcome::deferred(OutageWait, result.error().message);

        Outcome outcome = Outcome::of(result);
        if (m_import.stage != ImportStage::Pending)
            return outcome;
        QFile::remove(m_files.baseline());
        if (outcome.kind == Outcome::Kind::Failed || (outcome.kind == Outcome::Kind::Retry && m_run.isLastAttempt())) {
            // If this fails too, a poll does it later.
            std::ignore =
                withFolders([&](BrandFolders &folders) { return folders.fileAsFailed(m_import, outcome.error); });
        }
        return outcome;
    }

private:
    Result<Outcome> advance()
    {
        if (m_import.stage == ImportStage::Pending) {
            if (std::optional<Outcome> setback = TRY(import()))
                return *std::move(setback);
        }
        if (m_import.stage == ImportStage::Imported) {
            const Result<> filed = withFolders([&](BrandFolders &folders) { return folders.fileAsImported(m_import); });
            if (!filed) {
                return fail(
                    Tr::tr("The script has imported the file, and will not get it again, but it is not put away "
                           "yet. %1")
                        .arg(filed.error().message),
                    filed.error().kind);
            }
        }
        Outcome outcome = Outcome::done(resultOf(m_import.figures));
        if (!m_import.place) {
            outcome.alsoCommit = [alerts = m_context.alerts, brand = m_brand, import = m_import](
                                     Transaction &tx, JobState) { reportGrownFile(tx, alerts, brand, import); };
        }
        return outcome;
    }

    /// Nothing once the script has succeeded.
    Result<std::optional<Outcome>> import()
    {
        m_import.figures = {};
        if (!TRY(timed(m_import.figures.downloadTime, [&] { return fetch(); }))) {
            Outcome outcome =
                Outcome::deferred(std::max<Duration>(m_brand.settle, 1s), Tr::tr("The file is still being uploaded."));
            outcome.isAwaited = true;
            return outcome;
        }
        if (m_import.size == 0 && m_import.type == UploadType::Partial)
            return fail(Tr::tr("%1 is empty.").arg(m_import.displayName()));
        if (const auto format = TRY(formatOfFile(m_files.original())); !format || !m_brand.formats.contains(*format))
            return TRY(ignore());

        const ConversionSummary summary = TRY(timed(m_import.figures.convertTime, [&] { return convert(); }));
        const BrandState state =
            TRY(m_context.store.read([&](Database &db) { return stateOfBrand(db, m_brand.storedAs); }));
        const QStringList lacking =
            TRY(m_context.store.read([&](Database &db) { return newlyMissing(db, m_import, summary.missingColumns); }));
        if (const std::optional<QString> reason = reasonToHold(m_brand, m_import, state.fullRows, lacking))
            return hold(*reason);
        if (!m_brand.table.key.isEmpty())
            TRY(compare(state, summary));

        // Now, since a failure after the script would give it the file again.
        TRY(syncToDisk(QFileInfo(m_files.clean()).filesystemFilePath()));
        TRY(timed(m_import.figures.scriptTime, [&] { return runScript(); }));
        TRY(recordSuccess(summary));
        if (state.baseline)
            QFile::remove(ImportFiles(m_context.store, *state.baseline).baseline());
        return std::nullopt;
    }

    /// Whether the whole file has come. A rename does not stop an upload, which goes on into the moved file.
    Result<bool> fetch()
    {
        bool isWhole = false;
        TRY(withFolders([&](BrandFolders &folders) -> Result<> {
            TRY(folders.move(m_import, Folder::Processing));
            const RemoteStatus before = TRY(statusOfOriginal(folders));
            if (std::exchange(m_import.size, before.size) != before.size)
                return m_context.store.write([&](Transaction &tx) { saveImport(tx, m_import); });
            TRY(folders.download(*m_import.place, m_files.original(), [&](qint64 bytes) {
                m_run.setProgress(double(bytes) / double(std::max<qint64>(before.size, 1)) * ShareOfDownload);
            }));
            const RemoteStatus after = TRY(statusOfOriginal(folders));
            isWhole = after.size == before.size && after.changedAt == before.changedAt;
            if (const qint64 size = QFileInfo(m_files.original()).size(); isWhole && size != before.size)
                return fail(Tr::tr("The download ended after %1 of %2 bytes.").arg(size).arg(before.size),
                            ErrorKind::Transient);
            return {};
        }));
        return isWhole;
    }

    Result<RemoteStatus> statusOfOriginal(BrandFolders &folders)
    {
        if (const std::optional<RemoteStatus> status = TRY(folders.status(*m_import.place)))
            return *status;
        return fail(Tr::tr("%1 is no longer in the processing folder.").arg(m_import.displayName()));
    }

    Result<ConversionSummary> convert()
    {
        QFile::remove(m_files.badRows());
        const auto clean = TRY(createFile(m_files.clean()));
        const Conversion conversion{m_files.original(), m_import.displayName(), m_brand.table, m_files.badRows(),
                                    [&](double share) { m_run.setProgress(ShareOfDownload + share * ShareOfReading); }};
        ConversionSummary summary = TRY(convertTable(conversion, *clean, m_run.cancelToken()));
        m_import.figures.rows = summary.rows;
        m_import.figures.badRows = summary.badRows;
        m_run.logLine(Tr::tr("Read %n row(s) from %1.", nullptr, int(summary.rows)).arg(m_import.displayName()));
        for (const QString &column : summary.missingColumns)
            m_run.logLine(Tr::tr("The file has no column %1, so it is empty in every row.").arg(column));
        if (summary.badRows > 0) {
            m_run.logLine(
                Tr::tr("Set aside %n bad row(s), listed in %1:", nullptr, int(summary.badRows)).arg(m_files.badRows()));
            m_run.logLine(summary.firstFaults.join(u'\n'));
        }
        return summary;
    }

    Result<> compare(const BrandState &state, const ConversionSummary &summary)
    {
        const QString &key = m_brand.table.key;
        const bool hasBaseline = state.baseline && state.baselineKey == key;
        TRY(makePrivateFolder(QFileInfo(m_files.baseline()).path()));
        const Comparison comparison{m_files.clean(),
                                    hasBaseline ? ImportFiles(m_context.store, *state.baseline).baseline() : QString(),
                                    key,
                                    m_import.type == UploadType::Full,
                                    summary.badRowKeys,
                                    m_files.changes(),
                                    m_files.baseline()};
        const ChangeCounts counts = TRY(findChanges(comparison, m_run.cancelToken()));
        std::tie(m_import.figures.added, m_import.figures.changed, m_import.figures.removed) =
            std::tie(counts.added, counts.changed, counts.removed);
        m_run.logLine(
            Tr::tr("%1 added, %2 changed, %3 removed.").arg(counts.added).arg(counts.changed).arg(counts.removed));
        if (counts.repeatedKeys > 0) {
            m_run.logLine(
                Tr::tr("Found %n repeated key(s), and took the last row of each: %1", nullptr, int(counts.repeatedKeys))
                    .arg(counts.repeatedKeySample.join(u", "_s)));
        }
        if (counts.removalsWithheld > 0) {
            m_run.logLine(Tr::tr("Did not count %n missing row(s) as removed, because a bad row's key is unreadable.",
                                 nullptr, int(counts.removalsWithheld)));
        }
        return {};
    }

    Result<> runScript()
    {
        Command command = m_brand.command;
        command.arguments << QDir::toNativeSeparators(m_files.clean());
        QProcessEnvironment &environment = command.environment;
        environment.insert(u"QUAYSIDE_BRAND"_s, m_brand.id);
        environment.insert(u"QUAYSIDE_FILE_NAME"_s, QFileInfo(m_files.original()).fileName());
        environment.insert(u"QUAYSIDE_UPLOAD_TYPE"_s, UploadTypeNames.of(m_import.type));
        environment.insert(u"QUAYSIDE_ORIGINAL"_s, QDir::toNativeSeparators(m_files.original()));
        environment.insert(u"QUAYSIDE_CHANGES"_s,
                           m_import.figures.added ? QDir::toNativeSeparators(m_files.changes()) : u""_s);
        environment.insert(u"QUAYSIDE_JOB_ID"_s, QString::number(m_run.job().id));
        environment.insert(u"QUAYSIDE_UNIQUE_ID"_s, QString::fromLatin1(m_run.uniqueId()));
        const CommandExit exit =
            TRY(runCommand(command, {}, [&](const QByteArray &output) { m_run.log(output); }, m_run.cancelToken()));
        if (exit.code != 0)
            return fail(exit.describe(command),
                        exit.code == TryAgainCode ? ErrorKind::Transient : ErrorKind::Permanent);
        return {};
    }

    Result<> recordSuccess(const ConversionSummary &summary)
    {
        Import imported = m_import;
        imported.stage = ImportStage::Imported;
        TRY(m_run.checkpoint(Recovery::Resume, [&](Transaction &tx) {
            imported.importedAt = tx.now;
            saveImport(tx, imported);
            noteImported(tx, m_brand, imported, summary.missingColumns);
        }));
        m_import = imported;
        return {};
    }

    Outcome hold(const QString &reason)
    {
        m_files.removeWorkingCopies();
        Outcome outcome = Outcome::held(reason);
        outcome.alsoCommit = [alerts = m_context.alerts, brand = m_brand, import = m_import, reason](Transaction &tx,
                                                                                                     JobState) mutable {
            saveImport(tx, import);
            reportHeldImport(tx, alerts, brand, import, reason);
        };
        return outcome;
    }

    Result<Outcome> ignore()
    {
        TRY(withFolders([&](BrandFolders &folders) { return folders.move(m_import, Folder::Ignore); }));
        m_files.removeWorkingCopies();
        Outcome outcome = Outcome::done(R"({"ignored":true})");
        outcome.alsoCommit = [alerts = m_context.alerts, brand = m_brand, import = m_import](
                                 Transaction &tx, JobState) { reportIgnoredFile(tx, alerts, brand, import); };
        return outcome;
    }

    Result<> withFolders(const std::function<Result<>(BrandFolders &)> &work)
    {
        return m_context.memory.servers.use(m_brand.location.address, m_run.cancelToken(), [&](FileServer &server) {
            BrandFolders folders(server, m_brand, m_context.store, m_run.cancelToken());
            return work(folders);
        });
    }

    const FeedContext &m_context;
    const Brand m_brand;
    Import m_import;
    Run &m_run;
    const ImportFiles m_files;
};

Outcome awaitBrand(const Run &run)
{
    Outcome outcome = Outcome::deferred(PauseWait, whyWorkWaitsForBrand(jsonText(run.job().payload, "brand")));
    outcome.alsoCommit = [job = run.job()](Transaction &tx, JobState) {
        if (isInSettings(tx.db, {PauseKind::Brand, QString::fromUtf8(job.lane)})) // It came back meanwhile.
            hastenJob(tx, job.id);
    };
    return outcome;
}

Result<Outcome> startImport(const FeedContext &context, Run &run)
{
    const std::optional<Brand> found = context.settings.brandStoredAs(QString::fromUtf8(run.job().lane));
    if (!found)
        return awaitBrand(run);
    const Brand &brand = *found;
    if (TRY(context.store.read([&](Database &db) { return isPaused(db, brand.subject()); })))
        return Outcome::deferred(PauseWait, Tr::tr("The brand %1 is paused.").arg(brand.name));

    std::unique_lock lock(context.memory.of(brand).tidying, 1s);
    if (!lock)
        return fail(Tr::tr("A poll is moving the brand's files."), ErrorKind::Busy);
    const auto import = TRY(context.store.read([&](Database &db) { return importOfJob(db, run.job().id); }));
    lock.unlock();
    if (!import)
        return fail(Tr::tr("This job has no file: only a poll can queue an import."));
    return ImportRun(context, brand, *import, run).run();
}

} // namespace

Outcome runImport(const FeedContext &context, Run &run)
{
    return Outcome::of(startImport(context, run));
}

} // namespace quayside
