#pragma once

#include "core/jobs/store.h"
#include "core/workspace/settings.h"

namespace quayside {

inline const QString StoreFileName = u"quayside.db"_s;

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
    /// Succeeds with faulty settings too: see settingsProblem().
    static Result<std::unique_ptr<Workspace>> open(const QDir &folder, const Clock &clock = Clock::system());

    const QDir &folder() const { return m_folder; }
    Store &store() { return *m_store; }

    /// The last good ones. The pointer differs whenever they do.
    std::shared_ptr<const Settings> settings() const;
    /// Why the file as it stands is not in use. Empty if it is.
    QString settingsProblem() const;
    void reloadSettings();
    /// Keeps a private copy of the last good settings, for processes that start while the file is faulty.
    void shareSettings();
    /// Takes that copy. Returns whether there is one.
    bool useSharedSettings();
    /// Saves what `edit` makes of the file's text, if that is valid.
    Result<> editSettings(const std::function<Result<QByteArray>(QByteArray)> &edit);

private:
    explicit Workspace(const QDir &folder) : m_folder(folder.absolutePath()) {}

    const QDir m_folder;
    std::unique_ptr<Store> m_store;

    std::recursive_mutex m_fileMutex;
    std::optional<QByteArray> m_text;
    QByteArray m_goodText;

    mutable std::mutex m_mutex;
    std::shared_ptr<const Settings> m_settings = std::make_shared<Settings>();
    QString m_problem;
};

} // namespace quayside
