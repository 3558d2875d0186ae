#include "core/messages/ledger.h"

#include "core/jobs/store/stored_names.h"

#include <QDataStream>

namespace quayside {
namespace {

constexpr std::string_view MessageTables = R"(
CREATE TABLE ledger (
    campaign TEXT, user TEXT, occurrence TEXT, channel INTEGER, state INTEGER NOT NULL, detail TEXT, at INTEGER NOT NULL,
    PRIMARY KEY (campaign, user, occurrence, channel)
) WITHOUT ROWID;
CREATE INDEX ledger_failures ON ledger (campaign) WHERE state = 3;

CREATE TABLE campaigns (
    name          TEXT PRIMARY KEY,
    is_approved   INTEGER NOT NULL DEFAULT 0,
    held_job      INTEGER,
    sent          INTEGER NOT NULL DEFAULT 0,
    job           INTEGER, -- from here on, the latest run
    period        TEXT,
    cursor        BLOB,
    seen          INTEGER,
    total         INTEGER,
    reached       INTEGER,
    failures      INTEGER,
    first_failure TEXT
) WITHOUT ROWID;

CREATE TABLE parked_jobs (campaign TEXT, job INTEGER, PRIMARY KEY (campaign, job)) WITHOUT ROWID;
CREATE TABLE suppressions (address TEXT PRIMARY KEY COLLATE NOCASE, reason TEXT NOT NULL, at INTEGER NOT NULL) WITHOUT ROWID;
)";

static_assert(int(LedgerState::Failed) == 3 && int(LedgerState::Sent) == 0, "The SQL here spells them out.");

QList<LedgerEntry> ledgerEntries(Query rows)
{
    QList<LedgerEntry> entries;
    while (rows.next()) {
        LedgerEntry &entry = entries.emplaceBack();
        rows.into(entry.key.campaign, entry.key.user, entry.key.occurrence, entry.channel, entry.state, entry.detail,
                  entry.at);
    }
    return entries;
}

} // namespace

QList<Migration> messageMigrations()
{
    return {{1, MessageTables}};
}

QByteArray LedgerKey::jobPrefix() const
{
    return campaign.toUtf8() + '/' + QUrl::toPercentEncoding(user) + '/' + QUrl::toPercentEncoding(occurrence) + '/';
}

QList<Channel> settledChannels(Database &db, const LedgerKey &key, const QList<Channel> &channels)
{
    auto settled = db.column<Channel>(
        "SELECT channel FROM ledger WHERE campaign = ? AND user = ? AND occurrence = coalesce(?, '') AND state != 3",
        key.campaign, key.user, key.occurrence);
    settled.removeIf([&](Channel channel) { return !channels.contains(channel); });
    return settled;
}

bool enterInLedger(Transaction &tx, const LedgerEntry &entry)
{
    return tx.db.run("INSERT INTO ledger VALUES (?1, ?2, coalesce(?3, ''), ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE "
                     "SET state = ?5, detail = ?6, at = ?7 WHERE state = 3 AND (?5 != 3 OR detail != ?6)",
                     entry.key.campaign, entry.key.user, entry.key.occurrence, entry.channel, entry.state, entry.detail,
                     tx.now)
           > 0;
}

void settleInLedger(Transaction &tx, const LedgerEntry &entry)
{
    tx.db.run("UPDATE ledger SET state = ?5, detail = ?6, at = ?7 "
              "WHERE (campaign, user, occurrence, channel) = (?1, ?2, coalesce(?3, ''), ?4) AND state != 0",
              entry.key.campaign, entry.key.user, entry.key.occurrence, entry.channel, entry.state, entry.detail,
              tx.now);
}

void countSent(Transaction &tx, const QString &campaign, qint64 messages)
{
    tx.db.run("INSERT INTO campaigns (name, sent) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET sent = sent + ?2", campaign,
              messages);
}

QList<LedgerEntry> ledgerOfUser(Database &db, const QString &campaign, const QString &user, int limit)
{
    return ledgerEntries(
        db.query("SELECT * FROM ledger WHERE campaign = ? AND user = ? ORDER BY at DESC, channel LIMIT ?", campaign,
                 user, limit));
}

QList<LedgerEntry> failuresInLedger(Database &db, const QString &campaign, int limit)
{
    return ledgerEntries(db.query(
        "SELECT * FROM ledger INDEXED BY ledger_failures WHERE campaign = ? AND state = 3 LIMIT ?", campaign, limit));
}

qint64 countFailuresInLedger(Database &db, const QString &campaign)
{
    return *db.value<qint64>("SELECT count(*) FROM ledger INDEXED BY ledger_failures WHERE campaign = ? AND state = 3",
                             campaign);
}

CampaignState campaignState(Database &db, const QString &campaign)
{
    CampaignState state;
    CampaignRun &run = state.run;
    QString name;
    QByteArray cursor;
    if (Query row = db.query("SELECT * FROM campaigns WHERE name = ?", campaign); row.next()) {
        row.into(name, state.isApproved, state.heldJob, state.sent, run.job, run.period, cursor, run.seen, run.total,
                 run.reached, run.failures, run.firstFailure);
    }
    QDataStream stream(cursor);
    stream.setVersion(QDataStream::Qt_6_0);
    stream >> run.cursor;
    return state;
}

void saveRun(Transaction &tx, const QString &campaign, const CampaignRun &run)
{
    Blob cursor;
    QDataStream stream(&cursor.bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    stream << run.cursor;
    tx.db.run("INSERT OR IGNORE INTO campaigns (name) VALUES (?)", campaign);
    tx.db.run("UPDATE campaigns SET (is_approved, job, period, cursor, seen, total, reached, failures, first_failure) "
              "= (1, ?, ?, ?, ?, ?, ?, ?, ?) WHERE name = ?",
              run.job, run.period, cursor, run.seen, run.total, run.reached, run.failures, run.firstFailure, campaign);
}

void noteHeldRun(Transaction &tx, const QString &campaign, JobId job)
{
    tx.db.run("INSERT INTO campaigns (name, held_job) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET held_job = ?2",
              campaign, job);
}

void parkJob(Transaction &tx, const QString &campaign, JobId job)
{
    if (const Pausable subject{PauseKind::Campaign, campaign};
        isPaused(tx.db, subject) || !isInSettings(tx.db, subject))
        tx.db.run("INSERT OR IGNORE INTO parked_jobs VALUES (?, ?)", campaign, job);
    else
        hastenJob(tx, job); // It was resumed, or came back, while the job was on its way here.
}

void wakeParkedJobs(Transaction &tx, const QString &campaign)
{
    for (const JobId job : tx.db.column<JobId>("SELECT job FROM parked_jobs WHERE campaign = ?", campaign))
        hastenJob(tx, job);
    tx.db.run("DELETE FROM parked_jobs WHERE campaign = ?", campaign);
}

void suppress(Transaction &tx, const QString &address, const QString &reason)
{
    tx.db.run("INSERT OR IGNORE INTO suppressions VALUES (?, ?, ?)", address, reason, tx.now);
}

bool unsuppress(Transaction &tx, const QString &address)
{
    return tx.db.run("DELETE FROM suppressions WHERE address = ?", address) > 0;
}

std::optional<QString> suppressionOf(Database &db, const QString &address)
{
    return db.value<QString>("SELECT reason FROM suppressions WHERE address = ?", address);
}

QList<Suppression> suppressions(Database &db)
{
    QList<Suppression> all;
    for (Query rows = db.query("SELECT * FROM suppressions"); rows.next();) {
        Suppression &one = all.emplaceBack();
        rows.into(one.address, one.reason, one.at);
    }
    return all;
}

} // namespace quayside
