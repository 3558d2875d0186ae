#include "core/operations/jobs/job_views.h"

#include "core/base/json.h"
#include "core/engine/engine.h"
#include "core/engine/pacing.h"
#include "core/jobs/lanes.h"
#include "core/jobs/store/stored_names.h"
#include "core/nsq/intake/failed_messages.h"

namespace quayside {
namespace {

QString timeUntil(Instant time, Instant now)
{
    return formatDuration(std::chrono::ceil<std::chrono::seconds>(time - now));
}

QString whyQueueIsNotRun(Workspace &workspace, Database &db, const QString &queue)
{
    const auto settings = workspace.settings();
    if (!settings->policies.contains(queue))
        return Tr::tr("The settings have no queue \"%1\".").arg(queue);
    if (isPausedWithEverything(db, queue))
        return Tr::tr("Everything is paused.");
    if (isPaused(db, {PauseKind::Queue, queue}))
        return Tr::tr("The queue is paused.");
    if (!settings->hasHandler(queue))
        return Tr::tr("The queue has no handler, so the job waits for another program to pop it.");
    return Engine::runningOn(workspace.store()) ? QString() : Tr::tr("No engine is running.");
}

/// The brand or campaign that the job works for.
std::optional<Pausable> subjectOfJob(const Job &job)
{
    if (job.queue == ImportQueue)
        return Pausable{PauseKind::Brand, QString::fromUtf8(job.lane)};
    if (job.queue == PollQueue)
        return Pausable{PauseKind::Brand, jsonText(job.payload, "brand")};
    const QString campaign = jsonText(job.payload, "campaign");
    const bool isMessage =
        job.queue == NotificationQueue || (job.queue == MailQueue && jsonField(job.payload, "content"));
    if (!campaign.isEmpty() && (job.queue == CampaignQueue || isMessage))
        return Pausable{PauseKind::Campaign, campaign};
    return std::nullopt;
}

QString whyJobWaits(Workspace &workspace, Database &db, const Job &job)
{
    if (const std::optional<Pausable> subject = subjectOfJob(job); subject && !isInSettings(db, *subject)) {
        const QString name = latestNameOf(db, *subject);
        return subject->kind == PauseKind::Brand ? whyWorkWaitsForBrand(name) : whyWorkWaitsForCampaign(name);
    }
    const Instant now = workspace.store().clock().now();
    if (job.state == JobState::Following) {
        const LaneHead head = headOfLane(db, job.queue, job.lane).value_or(LaneHead());
        return Tr::tr("Job %1 is ahead of it in the lane \"%2\", and is %3.")
            .arg(QString::number(head.id), QString::fromUtf8(job.lane), stateInWords(head.state));
    }
    if (job.dueAt > now) {
        const QString delay = timeUntil(*job.dueAt, now);
        return job.state == JobState::Retrying ? Tr::tr("Its next attempt is in %1.").arg(delay)
                                               : Tr::tr("It is due in %1.").arg(delay);
    }
    if (QString reason = whyQueueIsNotRun(workspace, db, job.queue); !reason.isEmpty())
        return reason;

    const QueuePolicy policy = workspace.settings()->policies.of(job.queue);
    if (const Allowance allowance = allowanceOf(db, policy, now); allowance.growsAt) {
        const QString delay = timeUntil(*allowance.growsAt, now);
        return allowance.isLimitedByRate ? Tr::tr("The queue has reached its rate, and goes on in %1.").arg(delay)
                                         : Tr::tr("The queue's next batch starts in %1.").arg(delay);
    }
    if (const qint64 running = countJobs(db).value(job.queue)[JobState::Running]; running >= policy.concurrency)
        return Tr::tr("The queue is running %n job(s), and has no free slot.", nullptr, int(running));
    return Tr::tr("It is about to start.");
}

QString topicOfJob(const Settings &settings, Database &db, JobId job)
{
    const auto &subscriptions = settings.nsq.subscriptions;
    const auto found = std::ranges::find(subscriptions, nsq::subscriptionOfJob(db, job), &nsq::Subscription::name);
    return found == subscriptions.end() ? QString() : found->topic;
}

} // namespace

Result<QList<Job>> listJobs(Workspace &workspace, const JobFilter &filter, qint64 limit, JobId from,
                            qsizetype payloadLimit)
{
    return workspace.store().read([&](Database &db) {
        QList<Job> jobs;
        for (const JobId id : findJobs(db, filter, limit, {.newest = from}))
            jobs << *loadJob(db, id, payloadLimit);
        return jobs;
    });
}

Result<StateCounts> countByState(Workspace &workspace, JobFilter filter, const CancelToken &cancel)
{
    constexpr JobId IdsInARead = 50'000;
    filter.states.clear();
    StateCounts counts;
    const IdRange stored = TRY(workspace.store().read(storedIds));
    for (JobId oldest = stored.oldest; oldest <= stored.newest; oldest += IdsInARead) {
        TRY(cancel.check());
        TRY(workspace.store().read([&](Database &db) {
            const QList<JobId> ids = findJobs(db, filter, NoLimit, {oldest, oldest + IdsInARead - 1, Toward::Newer});
            for (Query rows = db.query(
                     "SELECT state, count(*) FROM jobs WHERE id IN (SELECT value FROM json_each(?)) GROUP BY state",
                     std::span<const JobId>(ids));
                 rows.next();)
                counts.add(rows.at<JobState>(0), rows.at<qint64>(1));
        }));
    }
    return counts;
}

Result<QList<FailureGroup>> listFailures(Workspace &workspace, JobFilter filter)
{
    filter.states = {JobState::Failed};
    return workspace.store().read([&](Database &db) { return groupFailures(db, findJobs(db, filter, NoLimit)); });
}

Result<JobDetail> describeJob(Workspace &workspace, JobId id, qint64 logCursor)
{
    return TRY(workspace.store().read([&](Database &db) -> Result<JobDetail> {
        const std::optional<Job> job = loadJob(db, id);
        if (!job)
            return fail(Tr::tr("There is no job %1.").arg(id));
        const bool isWaiting = job->state < JobState::Held && job->state != JobState::Running;
        const std::optional<Pausable> subject = subjectOfJob(*job);
        return JobDetail{*job,
                         attemptsOf(db, *job),
                         logOf(db, id, logCursor),
                         isWaiting ? whyJobWaits(workspace, db, *job) : QString(),
                         topicOfJob(*workspace.settings(), db, id),
                         subject ? latestNameOf(db, *subject) : QString()};
    }));
}

} // namespace quayside
