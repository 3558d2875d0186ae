#pragma once

#include "core/jobs/counts.h"
#include "core/jobs/search/queries.h"
#include "core/workspace/workspace.h"

namespace quayside {

struct QueueStatus
{
    StateCounts counts;
    bool isPaused = false;
    std::optional<Instant> oldestDueAt;
    bool takesPushes = false;

    bool operator==(const QueueStatus &) const = default;
};

struct Status
{
    QMap<QString, QueueStatus> queues; ///< Those of the settings, and any other that has jobs.
    std::optional<QString> engine;     ///< Which one is running.
    QString settingsProblem;
    bool isEverythingPaused = false; ///< Single queues may have been resumed since.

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
    QList<Instant> nextRuns; ///< Five.
    QList<Job> lastRuns;     ///< Newest first.
};

Result<QList<ScheduleView>> listSchedules(Workspace &workspace);

struct QueueView
{
    QueuePolicy policy;
    QueueStatus status;
    bool isBuiltIn = false;
    bool hasHandler = false;
    double jobsAMinute = 0; ///< Finished, over the last few minutes.

    /// Nothing if no job waits, or none is being finished.
    std::optional<Duration> timeToDrain() const;
};

Result<QList<QueueView>> listQueues(Workspace &workspace);

/// What all queues did in each step of the span that ends now. Steps in which nothing happened are there too.
Result<QMap<Instant, Work>> historyOf(Workspace &workspace, Duration span, Duration step);

/// Newest first.
Result<QList<AlertRecord>> listAlerts(Workspace &workspace, int limit, qint64 newerThan = 0);

} // namespace quayside
