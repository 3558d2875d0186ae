#include "core/feeds/feed_schema.h"

namespace quayside {
namespace {

constexpr std::string_view FeedTables = R"(
CREATE TABLE imports (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    brand         TEXT NOT NULL,
    name          BLOB NOT NULL,
    arrived_at    INTEGER NOT NULL,
    is_approved   INTEGER NOT NULL DEFAULT 0,
    job           INTEGER,
    size          INTEGER,
    type          INTEGER,
    stage         INTEGER,
    folder        INTEGER,
    stored_name   BLOB,
    target_folder INTEGER,
    target_name   BLOB,
    clean_name    BLOB,
    note_name     BLOB,
    has_note      INTEGER,
    is_missing    INTEGER,
    rows          INTEGER,
    bad_rows      INTEGER,
    added         INTEGER,
    changed       INTEGER,
    removed       INTEGER,
    download_time INTEGER,
    convert_time  INTEGER,
    script_time   INTEGER,
    imported_at   INTEGER,
    is_open       INTEGER
);
CREATE INDEX imports_by_brand ON imports (brand);
CREATE INDEX imports_by_job ON imports (job);
CREATE INDEX open_imports ON imports (brand) WHERE is_open;

CREATE TABLE import_trails (import INTEGER NOT NULL, at INTEGER NOT NULL, folder INTEGER NOT NULL, name BLOB NOT NULL);
CREATE INDEX trails_by_import ON import_trails (import);

-- Where the imports' files are, or are about to be. No two are ever given one path.
CREATE TABLE import_paths (path BLOB PRIMARY KEY, import INTEGER NOT NULL) WITHOUT ROWID;
CREATE INDEX paths_by_import ON import_paths (import);

CREATE TABLE brands (
    id           TEXT PRIMARY KEY,
    heard_at     INTEGER NOT NULL, -- when the last file came, or else the brand was added
    polled_at    INTEGER,
    poll_error   TEXT,
    wants_survey INTEGER NOT NULL DEFAULT 0,
    full_rows    INTEGER,          -- of the last full upload that was imported
    baseline     INTEGER,          -- the import that wrote it
    baseline_key TEXT
) WITHOUT ROWID;

CREATE TABLE folder_counts (brand TEXT, folder INTEGER, files INTEGER NOT NULL, PRIMARY KEY (brand, folder)) WITHOUT ROWID;
)";

constexpr std::string_view LackedColumns = R"(
-- The columns that a brand's imported uploads of each type have come without.
CREATE TABLE lacked_columns (brand TEXT, type INTEGER, name TEXT, PRIMARY KEY (brand, type, name)) WITHOUT ROWID;
)";

constexpr std::string_view ExpiringFiles = R"(
ALTER TABLE imports ADD has_files INTEGER NOT NULL DEFAULT 1; -- such as its changes, on this machine
CREATE INDEX imports_with_files ON imports (brand, arrived_at) WHERE has_files;
)";

constexpr std::string_view TrustOfPolls = R"(
ALTER TABLE brands ADD needs_trust INTEGER NOT NULL DEFAULT 0; -- whether that is the cause of poll_error
)";

} // namespace

QList<Migration> feedMigrations()
{
    return {{1, FeedTables}, {2, LackedColumns}, {3, ExpiringFiles}, {3, TrustOfPolls}};
}

} // namespace quayside
