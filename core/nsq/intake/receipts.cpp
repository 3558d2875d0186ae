#include "core/nsq/intake/receipts.h"

#include "core/base/json.h"
#include "core/jobs/amendments.h"
#include "core/jobs/queue_renames.h"
#include "core/jobs/search/keys.h"
#include "core/nsq/intake/tickets.h"

namespace quayside::nsq {
namespace {

constexpr size_t ReceiptsPerStatement = 64;

QByteArrayView textOf(const MessageId &id)
{
    return {id.data(), qsizetype(id.size())};
}

std::string receiptSql(size_t rows)
{
    std::string sql = "INSERT OR FAIL INTO nsq_receipts (subscription, job, published_at, message, form) VALUES ";
    for (size_t i = 0; i < rows; ++i)
        sql += "(?1, ?, ?, ?, ?),";
    sql.pop_back();
    return sql;
}

/// One transaction's intake. Plain messages are gathered and written many to a statement, since their number is
/// what limits bulk intake.
class Reception
{
public:
    Reception(Transaction &tx, const Subscription &subscription, const QueuePolicy &policy, std::span<Arrival> arrivals)
        : m_tx(tx), m_name(subscription.name.toUtf8()), m_options(policy.pushOptions()), m_arrivals(arrivals),
          m_jobs(arrivals.size()),
          m_newestTime(tx.db.value<qint64>("SELECT max(published_at) FROM nsq_receipts").value_or(0))
    {
        m_options.queue = presentNameOf(tx.db, m_options.queue);
        m_options.uniqueFor = std::chrono::years(100); // Every done job that is kept.
    }

    std::vector<JobId> takeAll()
    {
        for (size_t i = 0; i < m_arrivals.size(); ++i)
            take(i);
        flush();
        return std::move(m_jobs);
    }

private:
    void take(size_t index)
    {
        const Arrival &arrival = m_arrivals[index];
        const auto isTwin = [&](size_t other) { return m_arrivals[other].publishedAt == arrival.publishedAt; };
        const bool mayBeKnown = arrival.publishedAt <= m_newestTime;
        if (mayBeKnown && std::ranges::any_of(m_gathered, isTwin))
            flush();
        m_newestTime = std::max(m_newestTime, arrival.publishedAt);

        std::optional<JobId> known = arrival.order ? jobOfTicket(m_tx.db, arrival.order->ticket) : std::nullopt;
        if (!known && mayBeKnown) {
            known = m_tx.db.value<JobId>(
                "SELECT job FROM nsq_receipts WHERE published_at = ? AND message = ? AND subscription = ?",
                arrival.publishedAt, textOf(arrival.lease.id).toByteArray(), m_name);
        }
        if (known) {
            m_jobs[index] = *known;
        } else if (arrival.job.key.isEmpty() && !arrival.order) {
            m_gathered.push_back(index);
            if (m_gathered.size() == ReceiptsPerStatement)
                flush();
        } else {
            flush();
            pushAlone(index);
        }
        if (arrival.order)
            oweAnswer(m_tx, m_name, *arrival.order, m_jobs[index] != 0 ? m_jobs[index] : holderOf(arrival.job.key));
    }

    JobId holderOf(const QByteArray &key) const
    {
        return *newestJobWithKey(m_tx.db, m_options.queue, key, JobState::Done);
    }

    void pushAlone(size_t index)
    {
        m_jobs[index] = pushJob(m_tx, m_options, m_arrivals[index].job).value_or(0);
        if (m_jobs[index] != 0)
            writeReceipts({&index, 1});
    }

    void flush()
    {
        std::vector<NewJob> jobs;
        jobs.reserve(m_gathered.size());
        for (const size_t index : m_gathered)
            jobs.push_back(std::move(m_arrivals[index].job));
        JobId next = jobs.empty() ? 0 : pushJobs(m_tx, m_options, jobs).lastId - qint64(jobs.size()) + 1;
        for (const size_t index : m_gathered)
            m_jobs[index] = next++;

        const size_t step = m_gathered.size() == ReceiptsPerStatement ? ReceiptsPerStatement : 1;
        for (size_t first = 0; first < m_gathered.size(); first += step)
            writeReceipts(std::span(m_gathered).subspan(first, step));
        m_gathered.clear();
    }

    void writeReceipts(std::span<const size_t> indexes)
    {
        static const std::string one = receiptSql(1);
        static const std::string many = receiptSql(ReceiptsPerStatement);
        Query query = m_tx.db.query(indexes.size() == 1 ? one : many, m_name);
        int parameter = 1;
        for (const size_t index : indexes) {
            query.bind(++parameter, m_jobs[index]);
            query.bind(++parameter, m_arrivals[index].publishedAt);
            query.lend(++parameter, textOf(m_arrivals[index].lease.id));
            query.bind(++parameter, m_arrivals[index].form);
        }
        query.next();
    }

    Transaction &m_tx;
    const QByteArray m_name;
    PushOptions m_options;
    const std::span<Arrival> m_arrivals;
    std::vector<JobId> m_jobs;
    std::vector<size_t> m_gathered;
    qint64 m_newestTime; ///< A message that was published later has no receipt, which spares most of them a search.
};

} // namespace

Arrival Arrival::from(Delivery delivery, const Subscription &subscription)
{
    WrappedBody body = wrapBody(std::move(delivery.body));
    Arrival arrival{delivery.lease, delivery.publishedAt, {}, body.form, Order::from(body.payload)};
    arrival.job.payload = std::move(arrival.order ? arrival.order->payload : body.payload);
    if (!subscription.key.isEmpty() && body.form == BodyForm::Json)
        arrival.job.key = jsonText(arrival.job.payload, subscription.key).toUtf8();
    return arrival;
}

std::vector<JobId> receive(Transaction &tx, const Subscription &subscription, const QueuePolicy &policy,
                           std::span<Arrival> arrivals)
{
    return Reception(tx, subscription, policy, arrivals).takeAll();
}

QList<JobId> withdraw(Transaction &tx, std::span<const JobId> jobs)
{
    QList<JobId> cancelled = cancelThoseIn(tx, JobState::Waiting, jobs,
                                           Tr::tr("Its message went back to NSQ, for whichever machine is free."));
    const std::span<const JobId> ids = cancelled;
    tx.db.run("DELETE FROM nsq_receipts WHERE job IN (SELECT value FROM json_each(?))", ids);
    tx.db.run("DELETE FROM nsq_tickets WHERE job IN (SELECT value FROM json_each(?))", ids);
    return cancelled;
}

} // namespace quayside::nsq
