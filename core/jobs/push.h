#pragma once

#include "core/jobs/store/transaction.h"

namespace quayside {

struct NewJob
{
    QByteArray payload; ///< Compact JSON.
    QByteArray key;
    QByteArray lane;
};

/// What the jobs of one push share.
struct PushOptions
{
    QString queue;
    Priority priority = Priority::Normal;
    Duration delay = 0ms;
    Duration uniqueFor = 0ms; ///< A key also counts as taken for this long after its job is done.
};

struct Pushed
{
    qint64 added = 0;
    qint64 skipped = 0; ///< Because their key was taken.
    JobId lastId = 0;
};

Pushed pushJobs(Transaction &tx, PushOptions options, std::span<const NewJob> jobs);
/// Nothing if its key was taken.
std::optional<JobId> pushJob(Transaction &tx, const PushOptions &options, const NewJob &job);
/// Pushes the job; or, where the one with its key is waiting for a later time, makes that one due.
JobId pushOrHasten(Transaction &tx, const PushOptions &options, const NewJob &job);

/// The unfinished job that has the key, and so keeps others from having it.
std::optional<JobId> holderOfKey(Database &db, const QString &queue, const QByteArray &key);

/// Makes a scheduled job due.
void hastenJob(Transaction &tx, JobId id);

/// Tells the new_jobs view the queue's `unique_for`.
void saveUniquePeriod(Transaction &tx, const QString &queue, Duration period);

} // namespace quayside
