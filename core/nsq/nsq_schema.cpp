#include "core/nsq/nsq_schema.h"

namespace quayside::nsq {
namespace {

constexpr std::string_view MessageTables = R"(
-- The message that a job came from. nsqd keeps its id and time through every redelivery.
CREATE TABLE nsq_receipts (
    job          INTEGER PRIMARY KEY,
    subscription TEXT NOT NULL,
    published_at INTEGER NOT NULL, -- Unix nanoseconds
    message      TEXT NOT NULL,
    form         INTEGER NOT NULL  -- of the body within the payload
);
CREATE INDEX nsq_receipts_by_time ON nsq_receipts (published_at);

-- Jobs that this store runs for another.
CREATE TABLE nsq_tickets (
    ticket TEXT PRIMARY KEY, job INTEGER NOT NULL, subscription TEXT NOT NULL, reply_to TEXT NOT NULL,
    is_owed INTEGER NOT NULL -- its outcome is still to be sent
) WITHOUT ROWID;
CREATE INDEX nsq_tickets_by_job ON nsq_tickets (job);
CREATE INDEX nsq_owed_tickets ON nsq_tickets (subscription) WHERE is_owed;

-- Jobs that others run for this store.
CREATE TABLE nsq_errands (
    job INTEGER PRIMARY KEY, ticket TEXT NOT NULL UNIQUE, is_sent INTEGER NOT NULL, answer TEXT
);

CREATE TRIGGER nsq_forget_job AFTER DELETE ON jobs BEGIN
    DELETE FROM nsq_receipts WHERE job = OLD.id;
    DELETE FROM nsq_tickets WHERE job = OLD.id;
    DELETE FROM nsq_errands WHERE job = OLD.id;
END;
)";

constexpr std::string_view HistoryTables = R"(
-- Each nsqd and nsqlookupd of the last sample. A lookupd forgets an nsqd the moment it dies, and this does not.
CREATE TABLE nsq_servers (
    name TEXT PRIMARY KEY, down_since INTEGER,
    http TEXT -- only of an nsqd that a lookupd named
) WITHOUT ROWID;

CREATE TABLE nsq_series (id INTEGER PRIMARY KEY, topic TEXT NOT NULL, channel TEXT NOT NULL, UNIQUE (topic, channel));
CREATE TABLE nsq_samples (
    series INTEGER, at INTEGER, depth INTEGER NOT NULL, in_flight INTEGER NOT NULL, clients INTEGER NOT NULL,
    arriving REAL, leaving REAL, PRIMARY KEY (series, at)
) WITHOUT ROWID;
)";

} // namespace

QList<Migration> migrations()
{
    return {{1, MessageTables}, {1, HistoryTables}};
}

} // namespace quayside::nsq
