#pragma once

#include "core/base/file_lock.h"
#include "core/jobs/store/store.h"
#include "core/workspace/file_names.h"
#include "core/workspace/settings/settings.h"

namespace quayside {

/// Those of every feature.
QList<Migration> storeMigrations();

/// A folder's settings and its store. Any thread may call it; all but the getters block.
class Workspace
{
public:
    /// The folder that is given, or else the one that the environment or the platform names.
    static QDir locate(const QString &given);
    static bool existsIn(const QDir &folder);
    static Result<Settings> readSettings(const QDir &folder);
    /// Succeeds with faulty settings too: see settingsProblem(). It then takes those of a running engine.
    static Result<std::unique_ptr<Workspace>> open(const QDir &folder, const Clock &clock = Clock::system());

    const QDir &folder() const { return m_folder; }
    Store &store() { return *m_store; }

    /// The last good ones. The pointer differs whenever they do.
    std::shared_ptr<const Settings> settings() const;
    /// Why the file as it stands is not in use. Empty if it is.
    QString settingsProblem() const;
    /// False while the file is faulty and there are no earlier ones to go on with.
    bool hasSettings() const;
    void reloadSettings();

    /// Keeps every other thread and process from editing the settings, scripts and templates. Calls may nest.
    Result<> whileEditing(const std::function<Result<>()> &work);
    /// Refuses settings that are not valid.
    Result<> replaceSettings(const QByteArray &text);
    /// Saves what `edit` makes of the file's text, if that is valid, and calls awaitEngine().
    Result<> editSettings(const std::function<Result<QByteArray>(QByteArray)> &edit);

    /// Waits, for a few seconds at most, until a running engine has the settings and scripts as they are now. Or a job
    /// that is retried right after either was mended would fail as before.
    void awaitEngine();

    /// For the engine of this process: lets others see the configurationOf() what it runs, or with none that it has
    /// ended.
    void noteEngineConfiguration(const std::optional<QByteArray> &configuration);
    bool isEngineElsewhere() const;

private:
    /// Fails only if the store does.
    Result<> loadSettings();
    /// False if the file has changed again.
    Result<bool> alignWithStore(Settings &settings);
    void takeEngineSettings();

    explicit Workspace(const QDir &folder) : m_folder(folder.absolutePath()) {}

    const QDir m_folder;
    std::unique_ptr<Store> m_store;

    std::recursive_mutex m_fileMutex;
    std::unique_ptr<FileLock> m_editingLock;
    std::optional<QByteArray> m_text;
    std::atomic<bool> m_hasOwnEngine = false;

    mutable std::mutex m_mutex;
    std::shared_ptr<const Settings> m_settings = std::make_shared<Settings>();
    bool m_hasSettings = false;
    QString m_problem;
};

} // namespace quayside
