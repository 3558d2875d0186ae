#include "core/nsq/intake/intake_store.h"

#include "core/base/lists.h"
#include "core/jobs/counts.h"
#include "core/jobs/pauses.h"
#include "core/jobs/queue_renames.h"

#include <QSet>

#include <ranges>

namespace quayside::nsq {
namespace {

/// With ack = "stored". It is also the most that one nsqd allows by default.
constexpr int BulkCapacity = 2500;

QList<JobId> jobsOf(const std::vector<HeldMessage> &messages)
{
    return transformed(messages, &HeldMessage::job);
}

} // namespace

IntakeStore::IntakeStore(Store &store, Subscription subscription, QueuePolicy policy)
    : m_store(store), m_subscription(std::move(subscription)), m_policy(std::move(policy))
{
}

Result<IntakeStore::Verdict> IntakeStore::settle(News news) const
{
    Verdict verdict;
    TRY(record(news, verdict));
    TRY(m_store.read([&](Database &db) { review(db, news.held, verdict); }));
    return verdict;
}

Result<> IntakeStore::record(News &news, Verdict &verdict) const
{
    if (news.deliveries.empty() && news.answered.isEmpty() && !news.isClosing)
        return {};
    std::vector<Arrival> arrivals;
    arrivals.reserve(news.deliveries.size());
    for (Delivery &delivery : news.deliveries)
        arrivals.push_back(Arrival::from(std::move(delivery), m_subscription));

    std::vector<JobId> jobs;
    QList<JobId> withdrawn;
    TRY(m_store.write([&](Transaction &tx) {
        noteAnswered(tx, news.answered);
        jobs = receive(tx, m_subscription, m_policy, arrivals);
        if (news.isClosing)
            withdrawn = withdraw(tx, jobsOf(news.held));
    }));

    if (news.isClosing) {
        for (const HeldMessage &message : std::exchange(news.held, {})) {
            if (!withdrawn.contains(message.job))
                verdict.toFinish.push_back(message.lease);
        }
    }
    for (const auto &[arrival, job] : std::views::zip(arrivals, jobs)) {
        if (m_subscription.ack == Ack::Stored || job == 0)
            verdict.toFinish.push_back(arrival.lease);
        else
            news.held.push_back({arrival.lease, job});
    }
    return {};
}

void IntakeStore::review(Database &db, const std::vector<HeldMessage> &held, Verdict &verdict) const
{
    verdict.owed = owedAnswers(db, m_subscription.name);
    const QString queue = presentNameOf(db, m_policy.name);
    if (m_subscription.ack == Ack::Stored) {
        verdict.capacity = isPausedWithEverything(db, queue) ? 0 : BulkCapacity;
        return;
    }

    // A job that waits for a retry or an operator frees its slot, and is this store's from then on.
    const QList<JobId> ids = jobsOf(held);
    const auto found = db.column<JobId>("SELECT jobs.id FROM json_each(?) CROSS JOIN jobs ON jobs.id = value "
                                        "WHERE state <= {running}",
                                        std::span(ids));
    const QSet<JobId> active(found.begin(), found.end());
    for (const HeldMessage &message : held) {
        if (active.contains(message.job))
            verdict.held.push_back(message);
        else
            verdict.toFinish.push_back(message.lease);
    }

    const StateCounts counts = countJobs(db).value(queue);
    const qint64 others = counts[JobState::Waiting] + counts[JobState::Running] - active.size();
    const qint64 free = qint64(m_policy.concurrency) * m_policy.batch - others;
    if (!isPaused(db, {PauseKind::Queue, queue}))
        verdict.capacity = int(std::clamp<qint64>(free, 0, std::numeric_limits<int>::max()));
}

} // namespace quayside::nsq
