#pragma once

#include "core/jobs/store/transaction.h"

#include <functional>

namespace quayside {

/// What a handler says of a job.
struct Outcome
{
    enum class Kind {
        Done,
        Retry, ///< Fails instead if no attempt is left.
        Failed,
        Held,     ///< For an operator to release or cancel.
        Deferred, ///< Runs again after `delay`, and uses no attempt.
        Stopped,  ///< The handler obeyed the run's CancelToken. Run turns this into what its reason calls for.
    };

    Kind kind = Kind::Done;
    QString error; ///< For a held or deferred job, the reason.
    QByteArray result;
    std::optional<Duration> delay; ///< For Retry, the shortest wait.
    bool isOutage = false;         ///< No job of the batch is at fault, so splitting it would not help.
    bool isAwaited = false;        ///< An engine that runs until idle stays for the deferred job.
    /// Runs in the transaction that records the outcome, with the state that the job got.
    std::function<void(Transaction &, JobState)> alsoCommit;

    static Outcome done(QByteArray result = {}) { return {.result = std::move(result)}; }
    static Outcome retry(QString error) { return {.kind = Kind::Retry, .error = std::move(error)}; }
    static Outcome failed(QString error) { return {.kind = Kind::Failed, .error = std::move(error)}; }
    static Outcome held(QString reason) { return {.kind = Kind::Held, .error = std::move(reason)}; }
    static Outcome stopped() { return {.kind = Kind::Stopped}; }
    static Outcome deferred(Duration delay, QString reason = {})
    {
        return {.kind = Kind::Deferred, .error = std::move(reason), .delay = delay};
    }
    static Outcome timedOut(Duration timeout)
    {
        return retry(Tr::tr("It timed out after %1.").arg(formatDuration(timeout)));
    }
    static Outcome of(const Error &error);
    static Outcome of(const Result<Outcome> &result);
};

inline Outcome Outcome::of(const Error &error)
{
    switch (error.kind) {
    case ErrorKind::Transient:
    case ErrorKind::Unreachable:
    case ErrorKind::Untrusted:
        return {.kind = Kind::Retry, .error = error.message, .isOutage = error.kind != ErrorKind::Transient};
    case ErrorKind::Busy:
        return {.kind = Kind::Deferred, .error = error.message, .delay = 2s, .isAwaited = true};
    case ErrorKind::Cancelled:
        return stopped();
    case ErrorKind::Permanent:
    case ErrorKind::Usage:
        break;
    }
    return failed(error.message);
}

inline Outcome Outcome::of(const Result<Outcome> &result)
{
    return result ? *result : of(result.error());
}

} // namespace quayside
