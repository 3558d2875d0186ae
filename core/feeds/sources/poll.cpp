#include "core/feeds/sources/poll.h"

#include "core/base/json.h"
#include "core/feeds/brand_state.h"
#include "core/feeds/feed_alerts.h"
#include "core/feeds/imports/import_files.h"
#include "core/feeds/sources/intake.h"
#include "core/jobs/pruning.h"
#include "core/jobs/search/queries.h"

namespace quayside {
namespace {

constexpr auto RescanInterval = 1h;

QSet<QByteArray> withoutNotes(const QList<RemoteEntry> &entries, Folder folder)
{
    QSet<QByteArray> names;
    for (const RemoteEntry &entry : entries)
        names << entry.name;
    for (const RemoteEntry &entry : folder == Folder::Error ? entries : QList<RemoteEntry>())
        names.remove(entry.name + ".txt");
    return names;
}

class Poll
{
public:
    Poll(const FeedContext &context, const Brand &brand, Run &run, FileServer &server)
        : m_store(context.store), m_brand(brand), m_run(run), m_memory(context.memory.of(brand)),
          m_folders(server, brand, context.store, run.cancelToken()), m_intake(context, brand, m_folders)
    {
    }

    /// Returns how long it is until the next file will have settled.
    Result<std::optional<Duration>> run()
    {
        TRY(finishLooseEnds());
        if (TRY(m_store.read([&](Database &db) { return isPaused(db, m_brand.subject()); })))
            return std::nullopt;
        if (!m_memory.rescannedAt || Steady::now() - *m_memory.rescannedAt > RescanInterval)
            TRY(rescan());

        const QList<RemoteEntry> uploads = TRY(m_folders.list(Folder::Upload));
        const Settling::Verdict verdict = m_memory.settling.observe(uploads, m_brand.settle, Steady::now());
        m_uploadsLeft = uploads.size();
        QList<Settling::Settled> untaken = verdict.settled;
        TRY(m_intake.take(verdict.settled, [&](const Import &import) {
            m_run.logLine(Tr::tr("Moved %1 to %2.").arg(import.displayName(), FolderNames.of(import.place->folder)));
            m_memory.settling.forget(import.name);
            ++m_memory.taken;
            --*m_uploadsLeft;
            untaken.removeIf([&](const Settling::Settled &file) { return file.entry.name == import.name; });
        }));
        if (!untaken.isEmpty() && !verdict.nextIn)
            TRY(refuseIfStuck(untaken.first().entry));
        return verdict.nextIn;
    }

    std::optional<qint64> uploadsLeft() const { return m_uploadsLeft; }

private:
    /// A file that could not be found by its name has either gone, or has a name that the server garbles.
    Result<> refuseIfStuck(const RemoteEntry &entry)
    {
        if (!TRY(m_folders.list(Folder::Upload)).contains(entry) || TRY(m_folders.sizeOf({Folder::Upload, entry.name})))
            return {};
        return fail(
            Tr::tr("The server lists \"%1\" in the upload folder, but does not find it by that name. Rename the file.")
                .arg(QString::fromUtf8(entry.name)));
    }

    /// Makes the folders that are missing, counts their files, and takes up those that have no job.
    Result<> rescan()
    {
        QMap<Folder, qint64> counts;
        // What was being processed came before what was still enqueued.
        for (const Folder folder : {Folder::Processing, Folder::Enqueued}) {
            const QList<RemoteEntry> entries = TRY(m_folders.list(folder));
            counts[folder] = entries.size();
            if (const qint64 strays = TRY(m_intake.adoptStrays(folder, entries))) {
                m_run.logLine(
                    Tr::tr("Took up %n file(s) found in %1.", nullptr, int(strays)).arg(FolderNames.of(folder)));
                m_memory.taken += strays;
            }
        }
        for (const Folder folder : {Folder::Processed, Folder::Backup, Folder::Error, Folder::Ignore}) {
            const Result<QList<RemoteEntry>> entries = m_folders.list(folder);
            if (entries
                || entries.error().kind != ErrorKind::Permanent) // Too many files to list must not stop imports.
                counts[folder] = withoutNotes(TRY(entries), folder).size();
        }
        m_memory.rescannedAt = Steady::now();
        return m_store.write([&](Transaction &tx) {
            for (const auto &[folder, files] : counts.asKeyValueRange())
                setFolderCount(tx, m_brand.storedAs, folder, files);
        });
    }

    /// Moves the files whose jobs will not: those that were cancelled, deleted or failed, or never came to be.
    Result<> finishLooseEnds()
    {
        const std::lock_guard lock(m_memory.tidying);
        QList<std::pair<Import, std::optional<Job>>> looseEnds;
        TRY(m_store.read([&](Database &db) {
            for (const Import &import : openImports(db, m_brand.storedAs)) {
                const std::optional<Job> job = import.job ? loadJob(db, *import.job, 0) : std::nullopt;
                if (!job || !isUnfinished(job->state))
                    looseEnds.emplaceBack(import, job);
            }
        }));
        for (auto &[import, job] : looseEnds) {
            const Result<> finished = finish(import, job);
            if (finished || import.isMissing)
                continue;
            // A file that cannot be put away must not keep new ones out. One that has no job yet comes before them.
            if (!import.job || finished.error().kind == ErrorKind::Unreachable || m_run.cancelToken().isCancelled())
                return finished;
            m_run.logLine(finished.error().message);
        }
        return {};
    }

    Result<> finish(Import &import, const std::optional<Job> &job)
    {
        if (!import.job)
            return m_intake.resume(import);
        if (import.stage == ImportStage::Imported)
            return m_folders.fileAsImported(import);
        if (job && job->state == JobState::Failed)
            return m_folders.fileAsFailed(import, job->error);
        TRY(m_folders.move(import, Folder::Ignore));
        ImportFiles(m_store, import).removeWorkingCopies();
        return {};
    }

    Store &m_store;
    const Brand &m_brand;
    Run &m_run;
    FeedMemory::OfBrand &m_memory;
    BrandFolders m_folders;
    Intake m_intake;
    std::optional<qint64> m_uploadsLeft;
};

Result<> heedRescanRequest(const FeedContext &context, const Brand &brand)
{
    if (!TRY(context.store.read([&](Database &db) { return stateOfBrand(db, brand.storedAs).wantsRescan; })))
        return {};
    context.memory.of(brand).rescannedAt.reset();
    context.memory.servers.endRest(brand.location.address);
    return context.store.write([&](Transaction &tx) { setWantsRescan(tx, brand.storedAs, false); });
}

void closePoll(Transaction &tx, const Brand &brand, const Error &error)
{
    notePoll(tx, brand.storedAs, error);
    purgeEarlierRoutineJobs(tx, PollQueue, pollSchedule(brand).job().key);
    if (stateOfBrand(tx.db, brand.storedAs).wantsRescan) // Asked for while this poll ran.
        runScheduleNow(tx, pollSchedule(brand));
}

Outcome failedPoll(const FeedContext &context, const Brand &brand, const Error &error)
{
    if (error.kind == ErrorKind::Busy || error.kind == ErrorKind::Cancelled)
        return Outcome::of(error);
    const bool isServerDown = context.memory.servers.isDown(brand.location.address);
    Outcome outcome = Outcome::failed(error.message);
    if (error.kind == ErrorKind::Untrusted)
        outcome.error += u' ' + Tr::tr("See: quayside-cli trust %1").arg(brand.id);
    outcome.alsoCommit = [alerts = context.alerts, brand, isServerDown, cause = Error{error.kind, outcome.error},
                          mayPass = error.kind == ErrorKind::Transient
                                    && brand.location.address.protocol != Protocol::Local](Transaction &tx, JobState) {
        // One broken connection is not worth an alert.
        if (isServerDown || !mayPass || !stateOfBrand(tx.db, brand.storedAs).pollError.isEmpty())
            raisePollFailure(tx, alerts, brand, cause, isServerDown);
        closePoll(tx, brand, cause);
    };
    return outcome;
}

} // namespace

Outcome runPoll(const FeedContext &context, Run &run)
{
    const std::optional<Brand> brand = context.settings.brandStoredAs(jsonText(run.job().payload, "brand"));
    if (!brand) // It gets a new poll if it comes back.
        return Outcome::done();

    std::optional<Duration> nextIn;
    std::optional<qint64> uploadsLeft;
    const Result<> polled = heedRescanRequest(context, *brand).and_then([&] {
        return context.memory.servers.use(brand->location.address, run.cancelToken(),
                                          [&](FileServer &server) -> Result<> {
                                              Poll poll(context, *brand, run, server);
                                              nextIn = TRY(poll.run());
                                              uploadsLeft = poll.uploadsLeft();
                                              return {};
                                          });
    });
    if (!polled)
        return failedPoll(context, *brand, polled.error());

    Outcome outcome;
    if (nextIn) {
        outcome = Outcome::deferred(std::min(*nextIn, brand->every), Tr::tr("Files are settling."));
        outcome.isAwaited = true;
    } else if (const qint64 taken = std::exchange(context.memory.of(*brand).taken, 0)) {
        outcome.result = JsonWriter().number("files", taken).json();
    }
    outcome.alsoCommit = [alerts = context.alerts, brand = *brand, uploadsLeft](Transaction &tx, JobState) {
        clearPollFailure(tx, alerts, brand);
        if (uploadsLeft)
            setFolderCount(tx, brand.storedAs, Folder::Upload, *uploadsLeft);
        closePoll(tx, brand, {});
    };
    return outcome;
}

} // namespace quayside
