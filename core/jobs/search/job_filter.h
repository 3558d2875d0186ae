#pragma once

#include "core/base/clock.h"
#include "core/jobs/job.h"

namespace quayside {

/// Empty fields match every job.
struct JobFilter
{
    QString queue;
    QList<JobState> states;
    QString search; ///< Each word must be in the payload or the error, in any case of ASCII letters.
    std::optional<Instant> since;
    std::optional<Priority> priority;
    QMap<QString, QString> fields; ///< The text of payload fields, by their dotted paths.
    QByteArray cause;              ///< See causeIdOf().

    /// Reads words, and the terms queue:, state:, priority:, since:, cause: and payload.FIELD:. Quotes keep spaces in
    /// a value.
    static Result<JobFilter> parse(const QString &text, Instant now);
    /// As parse() reads it.
    QString text() const;

    bool isEmpty() const { return *this == JobFilter(); }
    /// Whether each job must be looked at, because no index tells.
    bool needsScan() const { return !search.isEmpty() || since || !fields.isEmpty() || !cause.isEmpty(); }
    bool operator==(const JobFilter &) const = default;
};

/// A search with this value for the term, in place of any other. An empty value removes the term.
QString withTerm(const QString &search, const QString &term, const QString &value);

} // namespace quayside
