#include "core/jobs/store/schema.h"

namespace quayside {
namespace {

// Times are Unix milliseconds. Every index slows each push and each change of state, so there is one for all jobs, and
// the others hold only the jobs that need them.
constexpr std::string_view JobTables = R"(
CREATE TABLE jobs (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    queue       TEXT NOT NULL,
    state       INTEGER NOT NULL,
    priority    INTEGER NOT NULL,
    attempts    INTEGER NOT NULL DEFAULT 0,
    forgiven    INTEGER NOT NULL DEFAULT 0, -- attempts made before an operator's last retry
    created_at  INTEGER NOT NULL,
    due_at      INTEGER,
    started_at  INTEGER,
    finished_at INTEGER,
    owner       INTEGER,
    token       INTEGER,                    -- of the last claim, or minus the id of an operator's action since
    key         TEXT,
    lane        TEXT,
    error       TEXT,
    result      TEXT,
    payload     TEXT NOT NULL
);
CREATE INDEX jobs_by_state ON jobs (queue, state, priority DESC);
CREATE INDEX jobs_by_due_time ON jobs (due_at) WHERE state BETWEEN {scheduled} AND {retrying};
CREATE INDEX jobs_by_key ON jobs (queue, key, state) WHERE key IS NOT NULL;
CREATE INDEX jobs_by_lane ON jobs (queue, lane, state) WHERE lane IS NOT NULL AND state <= {following};

CREATE TABLE counts (queue TEXT, state INTEGER, jobs INTEGER NOT NULL, PRIMARY KEY (queue, state)) WITHOUT ROWID;

-- What each queue did in each minute. `waited` is the sum, over the jobs that started, of how long they had been due.
CREATE TABLE history (
    minute INTEGER, queue TEXT, done INTEGER, failed INTEGER, started INTEGER, waited INTEGER,
    PRIMARY KEY (minute, queue)
) WITHOUT ROWID;

-- Each attempt that did not end in success. The successful one is the job's own row.
CREATE TABLE attempts (
    job INTEGER NOT NULL, number INTEGER NOT NULL, started_at INTEGER, finished_at INTEGER NOT NULL, error TEXT
);
CREATE INDEX attempts_by_job ON attempts (job);

CREATE TABLE logs (id INTEGER PRIMARY KEY AUTOINCREMENT, job INTEGER NOT NULL, text BLOB NOT NULL);
CREATE INDEX logs_by_job ON logs (job);

-- What a handler said under the claim with this token.
CREATE TABLE progress (job INTEGER PRIMARY KEY, token INTEGER NOT NULL, fraction REAL, recovery INTEGER);

-- Tells this store's job ids from another's, for the outside.
CREATE TABLE identity AS SELECT lower(hex(randomblob(8))) AS id;

CREATE TABLE owners (id INTEGER PRIMARY KEY AUTOINCREMENT, lock TEXT NOT NULL);
CREATE TABLE stop_requests (job INTEGER PRIMARY KEY, action INTEGER NOT NULL);
CREATE TABLE pauses (kind INTEGER, name TEXT, PRIMARY KEY (kind, name)) WITHOUT ROWID;
CREATE TABLE unique_periods (queue TEXT PRIMARY KEY, period INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE starts (queue TEXT NOT NULL, at INTEGER NOT NULL, jobs INTEGER NOT NULL);
CREATE INDEX starts_by_queue ON starts (queue, at, jobs);
CREATE TABLE schedules (
    name TEXT PRIMARY KEY, rule TEXT NOT NULL, next_at INTEGER NOT NULL, checked_at INTEGER NOT NULL,
    skipped INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

CREATE TABLE audit (
    id INTEGER PRIMARY KEY AUTOINCREMENT, at INTEGER NOT NULL, actor TEXT NOT NULL, action TEXT NOT NULL,
    subject TEXT NOT NULL, jobs INTEGER NOT NULL DEFAULT 0
);
-- Jobs as they were before the last action.
CREATE TABLE undo (
    action INTEGER, job INTEGER, state INTEGER NOT NULL, priority INTEGER NOT NULL, forgiven INTEGER NOT NULL,
    due_at INTEGER, finished_at INTEGER, PRIMARY KEY (action, job)
) WITHOUT ROWID;
)";

// The way in for other programs. It must agree with pushJobs(), which a test holds it to. It holds no data, so a format
// that changes it makes it anew.
constexpr std::string_view NewJobsView = R"(
DROP VIEW IF EXISTS new_jobs;
CREATE VIEW new_jobs (queue, payload, priority, delay, key, lane) AS
    SELECT NULL, NULL, NULL, NULL, NULL, NULL WHERE 0;

CREATE TRIGGER push_new_job INSTEAD OF INSERT ON new_jobs BEGIN
    SELECT CASE
        WHEN typeof(NEW.queue) != 'text' OR NEW.queue = ''
            THEN RAISE(ABORT, 'new_jobs: queue must be a name')
        WHEN length(CAST(NEW.payload AS BLOB)) > 16777216
            THEN RAISE(ABORT, 'new_jobs: payload is larger than 16 MiB')
        WHEN NOT coalesce(json_valid(CAST(NEW.payload AS TEXT)), 0)
            THEN RAISE(ABORT, 'new_jobs: payload is not valid JSON')
        WHEN lower(NEW.priority) NOT IN ('low', 'normal', 'medium', 'high', 'critical')
            THEN RAISE(ABORT, 'new_jobs: priority must be low, normal, medium, high or critical')
        WHEN NEW.delay IS NOT NULL AND NOT (typeof(NEW.delay) IN ('integer', 'real') AND NEW.delay BETWEEN 0 AND 3e9)
            THEN RAISE(ABORT, 'new_jobs: delay must be a number of seconds')
    END;

    INSERT INTO jobs (queue, state, priority, created_at, due_at, key, lane, payload)
    SELECT given.queue,
        CASE WHEN EXISTS (SELECT 1 FROM jobs WHERE queue = given.queue AND lane = given.lane AND state <= {following})
                THEN {following}
            WHEN NEW.delay > 0 THEN {scheduled} ELSE {waiting} END,
        CASE lower(NEW.priority) WHEN 'low' THEN 0 WHEN 'medium' THEN 2 WHEN 'high' THEN 3 WHEN 'critical' THEN 4
            ELSE 1 END,
        now, CASE WHEN NEW.delay > 0 THEN now + CAST(NEW.delay * 1000 AS INTEGER) END,
        given.key, given.lane, json(CAST(NEW.payload AS TEXT))
    FROM (SELECT CAST(round((julianday('now') - 2440587.5) * 86400000) AS INTEGER) AS now,
                 coalesce((SELECT queue FROM renamed_queues WHERE former = NEW.queue), NEW.queue) AS queue,
                 nullif(CAST(NEW.key AS TEXT), '') AS key, nullif(CAST(NEW.lane AS TEXT), '') AS lane) AS given
    WHERE NOT EXISTS (SELECT 1 FROM jobs WHERE queue = given.queue AND key = given.key AND state <= {held})
        AND coalesce((SELECT finished_at FROM jobs WHERE queue = given.queue AND key = given.key AND state = {done}
                      ORDER BY id DESC LIMIT 1)
                     + (SELECT period FROM unique_periods WHERE queue = given.queue) <= now, 1);

    INSERT INTO counts SELECT queue, state, 1 FROM jobs WHERE id = last_insert_rowid() AND changes() = 1
        ON CONFLICT (queue, state) DO UPDATE SET jobs = jobs + 1;
END;
)";

constexpr std::string_view UpkeepTables = R"(
-- The identity that the jobs up to `last_job` had before a restore.
CREATE TABLE former_identities (last_job INTEGER PRIMARY KEY, id TEXT NOT NULL);

-- Each round finds the queues that have work here, however many have none.
CREATE INDEX queues_with_work ON counts (queue) WHERE state = {waiting} AND jobs > 0;

-- The sum of each queue's `starts`.
CREATE TABLE start_totals (queue TEXT PRIMARY KEY, jobs INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO start_totals SELECT queue, sum(jobs) FROM starts GROUP BY queue;
CREATE TRIGGER add_start AFTER INSERT ON starts BEGIN
    INSERT INTO start_totals VALUES (NEW.queue, NEW.jobs) ON CONFLICT (queue) DO UPDATE SET jobs = jobs + NEW.jobs;
END;
CREATE TRIGGER forget_start AFTER DELETE ON starts BEGIN
    UPDATE start_totals SET jobs = jobs - OLD.jobs WHERE queue = OLD.queue;
END;

-- How long each queue kept its finished jobs when the settings last said so.
CREATE TABLE keep_periods (queue TEXT PRIMARY KEY, period INTEGER NOT NULL) WITHOUT ROWID;

-- Long searches for expired jobs. One that is under way goes on from (priority, job).
CREATE TABLE sweeps (
    queue TEXT, state INTEGER, priority INTEGER NOT NULL, job INTEGER NOT NULL,
    passed INTEGER NOT NULL,   -- jobs that had not expired
    earliest INTEGER NOT NULL, -- no job that is left finished before this
    ended_at INTEGER,
    PRIMARY KEY (queue, state)
) WITHOUT ROWID;

-- Brands and campaigns. All else in the store knows each by `stored_as`, which a rename leaves as it is.
CREATE TABLE stored_names (
    kind INTEGER, stored_as TEXT, name TEXT NOT NULL, likeness TEXT NOT NULL, detail TEXT NOT NULL,
    is_present INTEGER NOT NULL, PRIMARY KEY (kind, stored_as)
) WITHOUT ROWID;

-- Of the settings that the store was last brought in line with.
CREATE TABLE settings_digest (digest TEXT NOT NULL);

-- What is pushed to a queue's former name goes to its present one.
CREATE TABLE renamed_queues (former TEXT PRIMARY KEY, queue TEXT NOT NULL) WITHOUT ROWID;
)";

} // namespace

QList<Migration> jobMigrations()
{
    return {{1, JobTables}, {3, UpkeepTables}, {3, NewJobsView}};
}

} // namespace quayside
