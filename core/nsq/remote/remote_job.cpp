#include "core/nsq/remote/remote_job.h"

#include "core/base/json.h"
#include "core/jobs/amendments.h"
#include "core/jobs/queue_renames.h"

namespace quayside::nsq {

bool noteSending(Transaction &tx, const ClaimedJob &job, const QByteArray &ticket)
{
    // The job runs elsewhere, so it cannot be what kills this engine.
    saveCheckpoint(tx, job, Recovery::Resume);
    if (tx.db.exists("SELECT 1 FROM nsq_errands WHERE ticket = ? AND (is_sent OR answer NOT NULL)", ticket))
        return false;
    tx.db.run("INSERT OR REPLACE INTO nsq_errands VALUES (?, ?, 1, NULL)", job.id, ticket);
    return true;
}

void saveAnswer(Transaction &tx, const Answer &answer)
{
    const std::optional<JobId> job =
        tx.db.value<JobId>("UPDATE nsq_errands SET answer = ? WHERE ticket = ? AND answer IS NULL RETURNING job",
                           answer.json(), answer.ticket);
    if (job && answer.state == JobState::Done)
        addToError(tx, *job, Tr::tr("%1 has done it all the same.").arg(answer.machine));
}

QList<Answer> savedAnswers(Database &db, const QString &queue)
{
    QList<Answer> answers;
    for (const QByteArray &json : db.column<QByteArray>("SELECT answer FROM jobs CROSS JOIN nsq_errands ON job = id "
                                                        "WHERE queue = ? AND state = {running} AND answer NOT NULL",
                                                        presentNameOf(db, queue)))
        answers << Answer::from(json).value_or(Answer());
    return answers;
}

Outcome outcomeOf(const Answer &answer, JobId job)
{
    Outcome outcome;
    // The other machine has made its own attempts, so its failure is final.
    if (answer.state == JobState::Failed)
        outcome = Outcome::failed(Tr::tr("It failed on %1: %2").arg(answer.machine, answer.error));
    else if (answer.state != JobState::Done)
        outcome = Outcome::failed(Tr::tr("An operator cancelled it on %1.").arg(answer.machine));
    else
        outcome = Outcome::done(JsonWriter().text("machine", answer.machine).raw("result", answer.result).json());
    outcome.alsoCommit = [job](Transaction &tx, JobState) { tx.db.run("DELETE FROM nsq_errands WHERE job = ?", job); };
    return outcome;
}

Outcome outcomeOfSilence(const RemoteJob &remoteJob, Duration silence)
{
    const QString reason =
        Tr::tr("%1 took it, and has been silent for %2.").arg(remoteJob.machine, formatDuration(silence));
    if (remoteJob.mayBeLost)
        return Outcome::deferred(0ms, reason);
    // With NSQ well, it may be the job that kills its machines, so it must be able to run out of attempts.
    Outcome outcome = Outcome::retry(reason);
    outcome.delay = remoteJob.run->policy().retryDelay(remoteJob.job().tries(), 0);
    outcome.isAwaited = remoteJob.job().tries() < remoteJob.run->policy().attempts;
    return outcome;
}

QString remarkOnStop(const RemoteJob &remoteJob)
{
    if (remoteJob.run->cancelToken().reason() != CancelReason::Requested)
        return {};
    if (remoteJob.machine.isEmpty())
        return Tr::tr("NSQ cannot take its message back, so a machine may still run it.");
    return Tr::tr("%1 has it, and is not stopped from here.").arg(remoteJob.machine);
}

Outcome toBeSentAgain(Outcome outcome, JobId job)
{
    outcome.alsoCommit = [job](Transaction &tx, JobState) {
        tx.db.run("UPDATE nsq_errands SET is_sent = 0 WHERE job = ?", job);
    };
    return outcome;
}

} // namespace quayside::nsq
