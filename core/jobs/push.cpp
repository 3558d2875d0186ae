#include "core/jobs/push.h"

#include "core/jobs/queue_renames.h"

namespace quayside {
namespace {

/// Gathers rows into statements of many, which SQLite runs several times faster than single ones.
class JobInserter
{
public:
    JobInserter(Transaction &tx, const PushOptions &options)
        : m_tx(tx), m_options(options), m_queue(options.queue.toUtf8()),
          m_dueAt(options.delay > 0ms ? std::optional(tx.now + options.delay) : std::nullopt)
    {
    }

    /// Whether the job's key was free.
    bool add(const NewJob &job)
    {
        if (!job.key.isEmpty() && isKeyTaken(job.key))
            return false;
        m_rows.push_back({&job, !job.lane.isEmpty() && isLaneTaken(job.lane)});
        if (m_rows.size() == RowsPerStatement)
            flush();
        return true;
    }

    void flush()
    {
        static const std::string one = insertSql(1);
        static const std::string many = insertSql(RowsPerStatement);
        if (m_rows.size() == RowsPerStatement) {
            insert(many, m_rows);
        } else {
            for (const Row &row : m_rows)
                insert(one, {&row, 1});
        }
        const qint64 followers = std::ranges::count(m_rows, true, &Row::isFollowing);
        m_tx.count(m_options.queue, JobState::Following, followers);
        m_tx.count(m_options.queue, m_tx.readyState(m_dueAt), qint64(m_rows.size()) - followers);
        m_rows.clear();
    }

private:
    static constexpr size_t RowsPerStatement = 64;
    static constexpr int SharedParameters = 4;

    struct Row
    {
        const NewJob *job;
        bool isFollowing;
    };

    static std::string insertSql(size_t rows)
    {
        // OR FAIL spares SQLite a journal for each statement; an error rolls the whole write back anyway.
        std::string sql =
            "INSERT OR FAIL INTO jobs (queue, priority, created_at, due_at, state, key, lane, payload) VALUES ";
        for (size_t i = 0; i < rows; ++i)
            sql += "(?1, ?2, ?3, ?4, ?, ?, ?, ?),";
        sql.pop_back();
        return sql;
    }

    void insert(std::string_view sql, std::span<const Row> rows)
    {
        Query query = m_tx.db.query(sql, m_queue, m_options.priority, m_tx.now, m_dueAt);
        int index = SharedParameters;
        for (const Row &row : rows) {
            query.bind(++index, row.isFollowing ? JobState::Following : m_tx.readyState(m_dueAt));
            query.lend(++index, row.job->key);
            query.lend(++index, row.job->lane);
            query.lend(++index, row.job->payload);
        }
        query.next();
    }

    bool isGathered(QByteArray NewJob::*field, const QByteArray &value) const
    {
        return std::ranges::any_of(m_rows, [&](const Row &row) { return row.job->*field == value; });
    }

    bool isKeyTaken(const QByteArray &key) const
    {
        Database &db = m_tx.db;
        if (isGathered(&NewJob::key, key) || holderOfKey(db, m_options.queue, key))
            return true;
        return m_options.uniqueFor > 0ms
               && db.value<Instant>("SELECT finished_at FROM jobs WHERE queue = ? AND key = ? AND state = {done} "
                                    "ORDER BY id DESC LIMIT 1",
                                    m_queue, key)
                      > m_tx.now - m_options.uniqueFor;
    }

    bool isLaneTaken(const QByteArray &lane) const
    {
        return isGathered(&NewJob::lane, lane)
               || m_tx.db.exists("SELECT 1 FROM jobs WHERE queue = ? AND lane = ? AND state <= {following}", m_queue,
                                 lane);
    }

    Transaction &m_tx;
    const PushOptions &m_options;
    const QByteArray m_queue;
    const std::optional<Instant> m_dueAt;
    std::vector<Row> m_rows;
};

} // namespace

Pushed pushJobs(Transaction &tx, PushOptions options, std::span<const NewJob> jobs)
{
    options.queue = presentNameOf(tx.db, options.queue);
    Pushed pushed;
    JobInserter inserter(tx, options);
    for (const NewJob &job : jobs)
        ++(inserter.add(job) ? pushed.added : pushed.skipped);
    inserter.flush();
    pushed.lastId = pushed.added > 0 ? tx.db.lastInsertedId() : 0;
    return pushed;
}

std::optional<JobId> pushJob(Transaction &tx, const PushOptions &options, const NewJob &job)
{
    const Pushed pushed = pushJobs(tx, options, {&job, 1});
    return pushed.added > 0 ? std::optional(pushed.lastId) : std::nullopt;
}

JobId pushOrHasten(Transaction &tx, const PushOptions &options, const NewJob &job)
{
    const std::optional<JobId> twin = holderOfKey(tx.db, presentNameOf(tx.db, options.queue), job.key);
    if (!twin)
        return *pushJob(tx, {options.queue, options.priority}, job);
    hastenJob(tx, *twin);
    return *twin;
}

std::optional<JobId> holderOfKey(Database &db, const QString &queue, const QByteArray &key)
{
    return db.value<JobId>("SELECT id FROM jobs WHERE queue = ? AND key = ? AND state <= {held}", queue, key);
}

void hastenJob(Transaction &tx, JobId id)
{
    tx.db.run("UPDATE jobs SET due_at = ?1 WHERE id = ?2 AND due_at > ?1", tx.now, id);
}

void saveUniquePeriod(Transaction &tx, const QString &queue, Duration period)
{
    if (period > 0ms)
        tx.db.run("INSERT OR REPLACE INTO unique_periods VALUES (?, ?)", queue, period);
    else
        tx.db.run("DELETE FROM unique_periods WHERE queue = ?", queue);
}

} // namespace quayside
