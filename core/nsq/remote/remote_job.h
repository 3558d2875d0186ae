#pragma once

#include "core/engine/run.h"
#include "core/nsq/nsq_settings.h"
#include "core/nsq/remote/envelopes.h"

namespace quayside::nsq {

/// A job that is out with other machines.
struct RemoteJob
{
    RunPtr run;
    size_t index = 0;
    Steady::time_point startedAt = Steady::now(); ///< When it was claimed, and again when a machine took it.
    Steady::time_point heardAt = startedAt;
    QString node;           ///< That accepted its message.
    QString machine;        ///< That has it. Empty until one says so.
    bool mayBeLost = false; ///< A connection broke, or an engine stopped, after it was sent.
    bool wasMissed = false; ///< At the last look it should have been taken, and still nobody had it.

    const ClaimedJob &job() const { return run->jobs()[index]; }
    /// An operator's retry gets a new one, so that it is run again and not just answered again.
    QByteArray ticket() const { return run->uniqueId(index) + '-' + QByteArray::number(job().forgiven); }
};

/// Records that the job is about to be sent. Returns false if an earlier engine has sent it, and it is still out.
bool noteSending(Transaction &tx, const ClaimedJob &job, const QByteArray &ticket);
/// Keeps the first answer for its ticket until the job takes it, which may be after a restart or a backoff. A job
/// that was cancelled or has failed meanwhile says that it was done, so that nobody retries it unawares.
void saveAnswer(Transaction &tx, const Answer &answer);
/// For the queue's running jobs.
QList<Answer> savedAnswers(Database &db, const QString &queue);

/// The job's outcome, with the machine's name in its result or its error.
Outcome outcomeOf(const Answer &answer, JobId job);
/// For a job whose machine has stopped sending signs of life.
Outcome outcomeOfSilence(const RemoteJob &remoteJob, Duration silence);
/// For the log of a job that an operator has cancelled, since that does not reach other machines. Otherwise empty.
QString remarkOnStop(const RemoteJob &remoteJob);
/// The same outcome, after which the job's next attempt sends it again.
Outcome toBeSentAgain(Outcome outcome, JobId job);

} // namespace quayside::nsq
