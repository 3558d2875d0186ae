#pragma once

#include "core/jobs/counts.h"
#include "core/workspace/workspace.h"

namespace quayside {

struct QueueStatus
{
    StateCounts counts;
    bool isPaused = false;
    std::optional<Instant> oldestDueAt;

    bool operator==(const QueueStatus &) const = default;
};

struct Status
{
    QMap<QString, QueueStatus> queues; ///< Those of the settings, and any other that has jobs.
    std::optional<QString> engine;     ///< Which one is running.
    QString settingsProblem;

    /// Of one queue, or with an empty name of all.
    StateCounts countsOf(const QString &queue = {}) const;
    bool operator==(const Status &) const = default;
};

/// Its cost does not grow with the number of jobs.
Result<Status> statusOf(Workspace &workspace);

struct ScheduleView
{
    Schedule schedule;
    ScheduleStatus status;
};

Result<QList<ScheduleView>> listSchedules(Workspace &workspace);

/// Newest first.
Result<QList<AlertRecord>> listAlerts(Workspace &workspace, int limit);

} // namespace quayside
