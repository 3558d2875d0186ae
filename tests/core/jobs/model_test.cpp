#include "core/jobs/claims.h"
#include "tests/rig/shop.h"

using namespace quayside;
using namespace quayside::test;

namespace {

struct StillClock : Clock
{
    Instant now() const override { return time; }
    Instant time{1'800'000'000s};
};

/// The queue as the manual tells it, with no thought for speed.
struct PlainQueue
{
    struct Entry
    {
        JobState state;
        Priority priority;
        QByteArray key, lane;
        Instant dueAt;
    };

    bool isTaken(const QByteArray &key) const
    {
        return !key.isEmpty() && std::ranges::any_of(jobs, [&](const Entry &job) {
            return job.key == key && isUnfinished(job.state);
        });
    }

    bool push(const Entry &entry)
    {
        if (isTaken(entry.key))
            return false;
        jobs << entry;
        return true;
    }

    bool isBlocked(qsizetype index) const
    {
        for (qsizetype other = 0; other < jobs.size() && !jobs[index].lane.isEmpty(); ++other) {
            const JobState state = jobs[other].state;
            if (jobs[other].lane == jobs[index].lane
                && (state == JobState::Running || (other < index && state < JobState::Held)))
                return true;
        }
        return false;
    }

    QList<JobId> claim(qsizetype limit, Instant now)
    {
        QList<JobId> ids;
        for (qsizetype i = 0; i < jobs.size(); ++i) {
            if (jobs[i].state == JobState::Waiting && jobs[i].dueAt <= now && !isBlocked(i))
                ids << i + 1;
        }
        std::ranges::stable_sort(ids, std::greater(), [&](JobId id) { return jobs[id - 1].priority; });
        ids = ids.mid(0, limit);
        for (const JobId id : ids)
            jobs[id - 1].state = JobState::Running;
        return ids;
    }

    /// Scheduled and retrying jobs are Waiting here, with a time.
    QList<Entry> jobs;
};

template <typename T>
T anyOf(std::initializer_list<T> values)
{
    return *rc::gen::resize(100, rc::gen::elementOf(std::vector<T>(values)));
}

/// Does the same to a store and to the model.
class Twins
{
public:
    void step()
    {
        (this
             ->*anyOf({&Twins::push, &Twins::push, &Twins::claim, &Twins::claim, &Twins::end, &Twins::end, &Twins::act,
                       &Twins::wait}))();
    }

    void compare()
    {
        must(m_store->read([&](Database &db) {
            StateCounts counts;
            for (qsizetype i = 0; i < m_model.jobs.size(); ++i) {
                const Job job = loadJob(db, i + 1).value_or(Job{.state = JobState::Deleted});
                const bool waits = job.state < JobState::Held && job.state != JobState::Running;
                RC_ASSERT(int(waits ? JobState::Waiting : job.state) == int(m_model.jobs[i].state));
                if (job.state != JobState::Deleted)
                    counts.add(job.state, 1);
            }
            for (const JobState state : VisibleStates)
                RC_ASSERT(countJobs(db).value("q")[state] == counts[state]);
        }));
    }

private:
    void push()
    {
        const PushOptions options{"q", anyOf({Priority::Low, Priority::Normal, Priority::Critical}),
                                  anyOf<Duration>({0s, 0s, 10s})};
        std::vector<NewJob> jobs;
        qint64 added = 0;
        for (int left = anyOf({1, 2, 5}); left > 0; --left) {
            const NewJob &job = jobs.emplace_back("{}", anyOf({"", "", "a", "b"}), anyOf({"", "x", "y"}));
            added +=
                m_model.push({JobState::Waiting, options.priority, job.key, job.lane, m_clock.time + options.delay});
        }
        RC_ASSERT(must(m_store->write([&](Transaction &tx) { return pushJobs(tx, options, jobs); })).added == added);
    }

    void claim()
    {
        const int limit = anyOf({1, 3});
        QList<JobId> ids;
        must(m_store->write([&](Transaction &tx) {
            promoteDueJobs(tx);
            for (const ClaimedJob &job : claimJobs(tx, "q", limit, {1, ++m_token})) {
                ids << job.id;
                m_running << job;
            }
        }));
        RC_ASSERT(ids == m_model.claim(limit, m_clock.time));
    }

    void end()
    {
        if (m_running.isEmpty())
            return;
        const ClaimedJob job = m_running.takeAt(*rc::gen::inRange<qsizetype>(0, m_running.size()));
        Ending ending{anyOf({JobState::Done, JobState::Failed, JobState::Held, JobState::Retrying})};
        PlainQueue::Entry &entry = m_model.jobs[job.id - 1];
        entry.state = ending.state;
        if (ending.state == JobState::Retrying) {
            entry.state = JobState::Waiting;
            ending.dueAt = entry.dueAt = m_clock.time + 10s;
        }
        must(m_store->write([&](Transaction &tx) { endJob(tx, job, ending); }));
        // A claim is good for one outcome.
        RC_ASSERT(!must(m_store->write([&](Transaction &tx) { return endJob(tx, job, {}).has_value(); })));
    }

    void act()
    {
        if (m_model.jobs.isEmpty())
            return;
        const JobId id = *rc::gen::resize(100, rc::gen::inRange<JobId>(1, m_model.jobs.size() + 1));
        PlainQueue::Entry &entry = m_model.jobs[id - 1];
        const bool isSetAside = entry.state == JobState::Failed || entry.state == JobState::Cancelled;
        if (entry.state == JobState::Running || entry.state == JobState::Done || entry.state == JobState::Deleted)
            return;
        const ActionKind wake = isSetAside                      ? ActionKind::Retry
                                : entry.state == JobState::Held ? ActionKind::Release
                                                                : ActionKind::Cancel;
        const Action action{anyOf({wake, wake, ActionKind::Delete, ActionKind::SetPriority}), Priority::High};
        const bool isUndone = anyOf({false, false, true});
        must(m_store->write([&](Transaction &tx) {
            const ActionId record = audit(tx, "test", "act", "job");
            applyAction(tx, record, action, {&id, 1});
            if (isUndone)
                undoPiece(tx, record);
        }));
        if (isUndone || (action.kind == ActionKind::Retry && m_model.isTaken(entry.key)))
            return;
        if (action.kind == ActionKind::SetPriority) {
            entry.priority = action.priority;
            return;
        }
        entry.state = action.kind == ActionKind::Delete   ? JobState::Deleted
                      : action.kind == ActionKind::Cancel ? JobState::Cancelled
                                                          : JobState::Waiting;
        entry.dueAt = m_clock.time;
    }

    void wait() { m_clock.time += 6s; }

    StillClock m_clock;
    QTemporaryDir m_folder;
    std::unique_ptr<Store> m_store = must(Store::open(m_folder.filePath("jobs.db"), jobMigrations(), m_clock));
    PlainQueue m_model;
    QList<ClaimedJob> m_running;
    qint64 m_token = 0;
};

} // namespace

class ModelTest : public QObject
{
    Q_OBJECT

private slots:
    void storeBehavesLikeTheModel()
    {
        QVERIFY(rc::check([] {
            Twins twins;
            for (int step = 0; step < 60; ++step) {
                twins.step();
                twins.compare();
            }
        }));
    }
};

QUAYSIDE_TEST(ModelTest)
#include "model_test.moc"
