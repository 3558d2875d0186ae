#pragma once

#include "core/feeds/imports/imports.h"
#include "core/jobs/search/queries.h"
#include "core/workspace/workspace.h"

namespace quayside {

enum class Health { Unpolled, Healthy, Paused, Silent, NeedsDecision, ImportFailed, PollFailed };

QString healthText(Health health);

/// A delivered file and its job, unless that has been deleted or pruned.
struct FileView
{
    Import import;
    std::optional<Job> job;

    /// That of its job, or else as its folder tells.
    JobState state() const;
    bool operator==(const FileView &) const = default;
};

struct BrandView
{
    QString id;
    QString name;
    QString url;
    ServerAddress address;
    Priority priority = Priority::Normal;
    bool isPaused = false;
    Health health = Health::Unpolled;
    QString trouble; ///< The cause of bad health.
    std::optional<Instant> polledAt;
    std::optional<Instant> nextPollAt;
    std::optional<Import> lastImport;
    ForEachFolder<std::optional<qint64>> files;
    bool needsTrust = false; ///< Its server's key waits for an operator's decision.
};

Result<QList<BrandView>> listBrands(Workspace &workspace);
/// Newest first.
Result<QList<FileView>> listFiles(Workspace &workspace, const QString &brand, int limit);

struct FileDetail
{
    FileView file;
    QList<TrailStep> trail;
    QByteArray log;
    // The first rows of each, under their header. Empty if there is no such file.
    QList<QStringList> changes;
    QList<QStringList> badRows;

    bool operator==(const FileDetail &) const = default;
};

Result<FileDetail> describeFile(Workspace &workspace, ImportId id);

constexpr int PreviewRows = 200;

} // namespace quayside
