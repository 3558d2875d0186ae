#pragma once

#include "core/jobs/job.h"
#include "core/jobs/store/sqlite.h"

namespace quayside {

/// An error of many lines as one: its first line, and the one that likeliest tells why.
QString briefly(const QString &error);

/// What errors of one kind share: the brief form, with "#" for each word that holds a digit.
QString causeOf(const QString &error);
/// A short name for that, to search by.
QByteArray causeIdOf(QByteArrayView error);

struct FailureGroup
{
    QString queue;
    QString cause;
    QByteArray causeId;
    qint64 jobs = 0;
    Instant firstAt = Instant::max();
    Instant lastAt;
};

/// By queue and cause: the 200 largest groups, largest first.
QList<FailureGroup> groupFailures(Database &db, std::span<const JobId> ids);

} // namespace quayside
