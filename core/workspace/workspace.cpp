#include "core/workspace/workspace.h"

#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/engine/engine.h"
#include "core/feeds/feed_schema.h"
#include "core/handlers/known_servers.h"
#include "core/jobs/owners.h"
#include "core/messages/ledger.h"
#include "core/nsq/nsq_schema.h"
#include "core/workspace/backup/staging.h"
#include "core/workspace/scripts.h"
#include "core/workspace/settings_memory.h"

#include <QScopeGuard>
#include <QStandardPaths>

#include <thread>

namespace quayside {
namespace {

Result<> requireWorkspace(const QDir &folder)
{
    if (Workspace::existsIn(folder))
        return {};
    return fail(Tr::tr("%1 has no %2. Name a workspace with -w, or make one with: quayside-cli init")
                    .arg(folder.absolutePath(), SettingsFileName),
                ErrorKind::Usage);
}

/// Root would leave files that the owner cannot use, and would run programs that the owner chose.
Result<> refuseRootOnAnothersStore(const QFileInfo &store)
{
    if (!isSuperuser() || !store.exists() || store.ownerId() == 0)
        return {};
    const QString owner = store.owner().isEmpty() ? u"'#%1'"_s.arg(store.ownerId()) : store.owner();
    return fail(Tr::tr("%1 belongs to %2. Run this as that user: sudo -u %2 …").arg(store.absolutePath(), owner),
                ErrorKind::Usage);
}

/// In a folder that only its owner may enter, since settings may hold passwords.
QString sharedSettingsPath(const Store &store)
{
    return lockFolderOf(store) + u"/settings-in-use.toml"_s;
}

} // namespace

QList<Migration> storeMigrations()
{
    return jobMigrations() + serverMigrations() + alertMigrations() + feedMigrations() + nsq::migrations()
           + messageMigrations();
}

QDir Workspace::locate(const QString &given)
{
    const QString named = given.isEmpty() ? qEnvironmentVariable("QUAYSIDE_WORKSPACE") : given;
    if (!named.isEmpty())
        return QDir(named).absolutePath();
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/quayside"_s;
}

bool Workspace::existsIn(const QDir &folder)
{
    return folder.exists(SettingsFileName);
}

Result<Settings> Workspace::readSettings(const QDir &folder)
{
    TRY(requireWorkspace(folder));
    return Settings::parse(TRY(readTextFile(folder.filePath(SettingsFileName))), folder);
}

Result<std::unique_ptr<Workspace>> Workspace::open(const QDir &folder, const Clock &clock)
{
    TRY(requireWorkspace(folder));
    TRY(refuseRootOnAnothersStore(QFileInfo(folder, StoreFileName)));
    std::unique_ptr<Workspace> workspace(new Workspace(folder));
    workspace->m_store = TRY(Store::open(folder.absoluteFilePath(StoreFileName), storeMigrations(), clock));
    clearInterruptedBackups(folder);
    TRY(workspace->loadSettings());
    if (!workspace->hasSettings())
        workspace->takeEngineSettings();
    return workspace;
}

std::shared_ptr<const Settings> Workspace::settings() const
{
    const std::lock_guard lock(m_mutex);
    return m_settings;
}

QString Workspace::settingsProblem() const
{
    const std::lock_guard lock(m_mutex);
    return m_problem;
}

bool Workspace::hasSettings() const
{
    const std::lock_guard lock(m_mutex);
    return m_hasSettings;
}

void Workspace::reloadSettings()
{
    std::ignore = loadSettings(); // settingsProblem() tells.
}

Result<> Workspace::loadSettings()
{
    const std::lock_guard fileLock(m_fileMutex);
    const Result<QByteArray> text = readTextFile(m_folder.filePath(SettingsFileName));
    // An editor that saves in place empties the file first.
    if (text && text->isEmpty() && m_text && !m_text->isEmpty())
        return {};
    const auto isKnownToStore = [&] {
        return m_store->read([&](Database &db) { return areRemembered(db, *settings()); });
    };
    if (text && *text == m_text && (!settingsProblem().isEmpty() || isKnownToStore().value_or(true)))
        return {};

    Result<Settings> parsed = text.and_then([&](const QByteArray &toml) { return Settings::parse(toml, m_folder); });
    const Result<bool> isLatest = parsed ? alignWithStore(*parsed) : true;
    if (isLatest == false)
        return loadSettings();
    m_text = text && isLatest ? std::optional(*text) : std::nullopt;

    const std::lock_guard lock(m_mutex);
    m_problem = !parsed ? parsed.error().message : !isLatest ? isLatest.error().message : QString();
    TRY(isLatest);
    m_hasSettings |= parsed.has_value();
    if (parsed)
        m_settings = std::make_shared<Settings>(*std::move(parsed));
    return {};
}

Result<bool> Workspace::alignWithStore(Settings &settings)
{
    const auto readNames = [&](Database &db) {
        applyStoredNames(db, settings);
        return areRemembered(db, settings);
    };
    if (TRY(m_store->read(readNames)))
        return true;
    // Only the file as it stands may be remembered, or a slow process would take back a rename.
    bool isLatest = false;
    TRY(whileEditing([&]() -> Result<> {
        isLatest = readTextFile(m_folder.filePath(SettingsFileName)) == settings.text;
        return !isLatest ? Result<>() : m_store->write([&](Transaction &tx) {
            remember(tx, settings, m_folder);
            applyStoredNames(tx.db, settings);
        });
    }));
    return isLatest;
}

Result<> Workspace::whileEditing(const std::function<Result<>()> &work)
{
    const std::lock_guard fileLock(m_fileMutex);
    if (m_editingLock)
        return work();
    TRY(makePrivateFolder(lockFolderOf(*m_store)));
    m_editingLock = TRY(FileLock::acquire(lockFolderOf(*m_store) + u"/editing"_s));
    const auto release = qScopeGuard([this] { m_editingLock.reset(); });
    return work();
}

Result<> Workspace::replaceSettings(const QByteArray &text)
{
    TRY(Settings::parse(text, m_folder));
    return whileEditing([&] {
        const Result<> written = writeWholeFile(m_folder.filePath(SettingsFileName), text);
        m_text.reset(); // This text is meant, even if it is empty.
        reloadSettings();
        return written;
    });
}

Result<> Workspace::editSettings(const std::function<Result<QByteArray>(QByteArray)> &edit)
{
    TRY(whileEditing([&]() -> Result<> {
        TRY(loadSettings()); // A rename is told by what the store knew just before.
        return replaceSettings(TRY(edit(TRY(readTextFile(m_folder.filePath(SettingsFileName))))));
    }));
    awaitEngine();
    return {};
}

void Workspace::awaitEngine()
{
    for (const auto deadline = Steady::now() + 3s; Engine::runningOn(*m_store) && Steady::now() < deadline;) {
        reloadSettings(); // The engine may skip to a later edit.
        if (readTextFile(sharedSettingsPath(*m_store)) == configurationOf(*settings()))
            return;
        std::this_thread::sleep_for(20ms);
    }
}

void Workspace::noteEngineConfiguration(const std::optional<QByteArray> &configuration)
{
    m_hasOwnEngine = configuration.has_value();
    const QString path = sharedSettingsPath(*m_store);
    if (configuration && readTextFile(path) != *configuration && !writeWholeFile(path, *configuration))
        QFile::remove(path); // Better none than an old one.
}

bool Workspace::isEngineElsewhere() const
{
    return !m_hasOwnEngine && Engine::runningOn(*m_store);
}

void Workspace::takeEngineSettings()
{
    if (!isEngineElsewhere())
        return;
    Result<Settings> shared = readTextFile(sharedSettingsPath(*m_store)).and_then([&](const QByteArray &text) {
        return Settings::parse(text, m_folder);
    });
    if (shared && !m_store->read([&](Database &db) { applyStoredNames(db, *shared); }))
        return;
    const std::lock_guard lock(m_mutex);
    m_hasSettings = shared.has_value();
    if (shared)
        m_settings = std::make_shared<Settings>(*std::move(shared));
}

} // namespace quayside
