#pragma once

#include "core/jobs/transaction.h"

#include <limits>

namespace quayside {

/// Empty fields match every job.
struct JobFilter
{
    QString queue;
    QList<JobState> states;
    QString search; ///< Each word must be in the payload or the error, in any case of ASCII letters.
    std::optional<Instant> since;

    bool isEmpty() const { return *this == JobFilter(); }
    bool operator==(const JobFilter &) const = default;
};

constexpr JobId NewestJob = std::numeric_limits<JobId>::max();
constexpr qint64 NoLimit = std::numeric_limits<qint64>::max();

enum class Toward { Older, Newer };

/// A stretch of ids, to be walked from one end. Both ends belong to it.
struct IdRange
{
    JobId oldest = 0;
    JobId newest = NewestJob;
    Toward direction = Toward::Older;
};

/// The first matching jobs in the range's direction.
QList<JobId> findJobs(Database &db, const JobFilter &filter, qint64 limit, IdRange range = {});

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
