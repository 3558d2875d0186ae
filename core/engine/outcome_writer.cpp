#include "core/engine/outcome_writer.h"

#include "core/base/json.h"
#include "core/jobs/owners.h"

#include <QRandomGenerator>

namespace quayside {

void OutcomeWriter::write(const QueuePolicy &policy, std::span<const ClaimedJob> jobs, const Outcome &outcome)
{
    const bool isPlainSuccess = outcome.kind == Outcome::Kind::Done && outcome.result.isEmpty() && !outcome.alsoCommit
                                && policy.onSuccess.isEmpty();
    // One draw for the batch, so that it comes back as a batch.
    const double spread = isPlainSuccess ? 0 : QRandomGenerator::global()->generateDouble();

    for (const ClaimedJob &job : jobs) {
        if (isPlainSuccess && job.lane.isEmpty()) {
            if (m_range.claim != job.claim || m_range.last + 1 != job.id) {
                flush();
                m_range = {job.claim, job.id};
            }
            m_range.last = job.id;
        } else if (const auto state = endJob(m_tx, job, endingOf(policy, job, outcome, spread))) {
            if (state == JobState::Failed)
                m_failures << FailedJob{job.id, policy.name, outcome.error};
            pushFollowUp(policy, job, *state, outcome);
            if (outcome.alsoCommit)
                outcome.alsoCommit(m_tx, *state);
        }
    }
}

void OutcomeWriter::recoverOrphans(const QString &lockFolder)
{
    for (const auto &[queue, job, recovery] : takeOrphans(m_tx, lockFolder)) {
        QueuePolicy policy = m_policies.of(queue);
        policy.backoff = 0ms;
        Outcome outcome = Outcome::retry(Tr::tr("The process that was running it died."));
        if (recovery == Recovery::Resume) {
            outcome = Outcome::deferred(0ms);
        } else if (recovery == Recovery::Hold) {
            outcome = Outcome::held(Tr::tr("The engine died during a step that must not be repeated, so it may or may "
                                           "not have happened. Release the job to run it again, or cancel it."));
        }
        write(policy, {&job, 1}, outcome);
    }
}

void OutcomeWriter::flush()
{
    if (const DoneRange range = std::exchange(m_range, {}); range.first != 0)
        finishJobRange(m_tx, range.first, range.last, range.claim);
}

Ending OutcomeWriter::endingOf(const QueuePolicy &policy, const ClaimedJob &job, const Outcome &outcome,
                               double spread) const
{
    Ending ending{.error = outcome.error, .result = outcome.result};
    const auto comeBackAfter = [&](Duration delay, JobState meanwhile) {
        ending.state = delay > 0ms ? meanwhile : JobState::Waiting;
        ending.dueAt = delay > 0ms ? std::optional(m_tx.now + delay) : std::nullopt;
    };
    switch (outcome.kind) {
    case Outcome::Kind::Done:
        break;
    case Outcome::Kind::Retry:
        if (job.tries() < policy.attempts) {
            const Duration backoff = policy.retryDelay(job.tries(), spread);
            comeBackAfter(std::max(backoff, outcome.delay.value_or(0ms)), JobState::Retrying);
            break;
        }
        [[fallthrough]];
    case Outcome::Kind::Failed:
        ending.state = JobState::Failed;
        break;
    case Outcome::Kind::Held:
        ending.state = JobState::Held;
        break;
    case Outcome::Kind::Deferred:
    case Outcome::Kind::Stopped:
        ending.usesAttempt = false;
        comeBackAfter(outcome.delay.value_or(0ms), JobState::Scheduled);
        break;
    }
    return ending;
}

void OutcomeWriter::pushFollowUp(const QueuePolicy &policy, const ClaimedJob &job, JobState state,
                                 const Outcome &outcome)
{
    const QString &queue = state == JobState::Done ? policy.onSuccess : policy.onFailure;
    if ((state != JobState::Done && state != JobState::Failed) || queue.isEmpty())
        return;
    JsonWriter payload;
    payload.number("id", job.id).text("queue", policy.name).text("state", StateNames.of(state));
    payload.raw("payload", job.payload).raw("result", outcome.result).textOrNull("error", outcome.error);
    pushJob(m_tx, m_policies.of(queue).pushOptions(), {payload.json()});
}

} // namespace quayside
