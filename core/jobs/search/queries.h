#pragma once

#include "core/jobs/search/finding.h"

#include <functional>
#include <limits>

namespace quayside {

struct Job
{
    JobId id = 0;
    QString queue;
    JobState state = JobState::Waiting;
    Priority priority = Priority::Normal;
    int attempts = 0;
    Instant createdAt;
    std::optional<Instant> dueAt;
    std::optional<Instant> startedAt;
    std::optional<Instant> finishedAt;
    QByteArray key;
    QByteArray lane;
    QString error;
    QByteArray result;
    QByteArray payload;
    std::optional<double> progress;

    bool operator==(const Job &) const = default;
};

/// Nothing if there is none, or it was deleted. Long payloads are cut to `payloadLimit` characters.
std::optional<Job> loadJob(Database &db, JobId id, qsizetype payloadLimit = LargestPayload);

/// A job as the store has it, without a copy of its texts. They are good until the next one is read.
struct JobRow
{
    JobId id = 0;
    JobState state = JobState::Waiting;
    Priority priority = Priority::Normal;
    int attempts = 0;
    Instant createdAt;
    std::optional<Instant> dueAt, startedAt, finishedAt;
    QByteArrayView queue, key, lane, error, result, payload;
};

/// `ids` are in falling order. It goes on for as long as `use` returns true.
void forEachJobRow(Database &db, std::span<const JobId> ids, const std::function<bool(const JobRow &)> &use);

struct Attempt
{
    int number = 0;
    std::optional<Instant> startedAt;
    std::optional<Instant> finishedAt; ///< Nothing while it runs.
    QString error;

    bool operator==(const Attempt &) const = default;
};

QList<Attempt> attemptsOf(Database &db, const Job &job);

struct LogPart
{
    QByteArray text;
    qint64 cursor = 0; ///< Pass it back to get only what is new.
};

LogPart logOf(Database &db, JobId id, qint64 cursor = 0);

} // namespace quayside
