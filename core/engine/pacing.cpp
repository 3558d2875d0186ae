#include "core/engine/pacing.h"

namespace quayside {
namespace {

Duration windowOf(const QueuePolicy &policy)
{
    return std::max(policy.every.value_or(0ms), policy.rate ? policy.rate->period : 0ms);
}

} // namespace

Allowance allowanceOf(Database &db, const QueuePolicy &policy, Instant now)
{
    Allowance allowance;
    if (policy.every) {
        const auto last = db.value<Instant>("SELECT max(at) FROM starts WHERE queue = ?", policy.name);
        if (last > now - *policy.every)
            return {0, *last + *policy.every};
        allowance.jobs = policy.batch;
    }
    if (policy.rate) {
        // Few starts have left the window since it last slid, so the rest need not be added up.
        const Instant start = now - policy.rate->period;
        const auto used = db.value<qint64>("SELECT jobs - (SELECT coalesce(sum(jobs), 0) FROM starts WHERE queue = ?1 "
                                           "AND at <= ?2) FROM start_totals WHERE queue = ?1",
                                           policy.name, start);
        const qint64 left = policy.rate->jobs - used.value_or(0);
        if (left <= 0) {
            const auto first =
                db.value<Instant>("SELECT min(at) FROM starts WHERE queue = ? AND at > ?", policy.name, start);
            return {0, first.value_or(now) + policy.rate->period, true};
        }
        allowance.jobs = std::min(allowance.jobs, left);
    }
    return allowance;
}

void slideWindow(Transaction &tx, const QueuePolicy &policy)
{
    if (windowOf(policy) == 0ms)
        return;
    tx.db.run("DELETE FROM starts WHERE queue = ? AND at <= ?", policy.name, tx.now - windowOf(policy));
    tx.db.run("UPDATE starts SET at = ?2 WHERE queue = ?1 AND at > ?2", policy.name, tx.now);
}

void noteStarts(Transaction &tx, const QueuePolicy &policy, qint64 jobs)
{
    if (jobs > 0 && windowOf(policy) > 0ms)
        tx.db.run("INSERT INTO starts VALUES (?, ?, ?)", policy.name, tx.now, jobs);
}

} // namespace quayside
