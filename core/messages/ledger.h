#pragma once

// What the store knows of campaigns: who got what, how far a run has come, and who must get nothing.
// A campaign is named here by its `storedAs`.

#include "core/jobs/store/schema.h"
#include "core/messages/campaign.h"

#include <QVariant>

namespace quayside {

QList<Migration> messageMigrations();

/// The numbers are stored.
enum class LedgerState {
    Sent,
    Queued,  ///< Jobs carry it, and their states tell the rest.
    Skipped, ///< There was nowhere to send it.
    Failed,  ///< Before anything went out, so the next run tries again.
};

struct LedgerKey
{
    QString campaign;
    QString user;
    QString occurrence;

    /// What the keys of the jobs that carry it start with.
    QByteArray jobPrefix() const;
};

struct LedgerEntry
{
    LedgerKey key;
    Channel channel = Channel::Inbox;
    LedgerState state = LedgerState::Sent;
    QString detail;
    Instant at;
};

/// Those of `channels` that need nothing more.
QList<Channel> settledChannels(Database &db, const LedgerKey &key, const QList<Channel> &channels);
/// Whether it is news. Only a failure can be replaced.
bool enterInLedger(Transaction &tx, const LedgerEntry &entry);
/// Ends a queued entry. One that was sent stays so.
void settleInLedger(Transaction &tx, const LedgerEntry &entry);
void countSent(Transaction &tx, const QString &campaign, qint64 messages);
/// Newest first.
QList<LedgerEntry> ledgerOfUser(Database &db, const QString &campaign, const QString &user, int limit);
QList<LedgerEntry> failuresInLedger(Database &db, const QString &campaign, int limit);
qint64 countFailuresInLedger(Database &db, const QString &campaign);

/// A campaign's latest run.
struct CampaignRun
{
    JobId job = 0;
    QString period;
    QVariant cursor; ///< The native id up to which all is done.
    qint64 seen = 0;
    qint64 total = 0;
    qint64 reached = 0;
    qint64 failures = 0;
    QString firstFailure;
};

struct CampaignState
{
    bool isApproved = false; ///< Its automatic runs need no release.
    JobId heldJob = 0;
    qint64 sent = 0;
    CampaignRun run;
};

CampaignState campaignState(Database &db, const QString &campaign);
void saveRun(Transaction &tx, const QString &campaign, const CampaignRun &run);
void noteHeldRun(Transaction &tx, const QString &campaign, JobId job);

/// Notes a job that waits for its campaign to be resumed, or to be in the settings again.
void parkJob(Transaction &tx, const QString &campaign, JobId job);
void wakeParkedJobs(Transaction &tx, const QString &campaign);

/// A mail address or a device token that gets nothing.
struct Suppression
{
    QString address;
    QString reason;
    Instant at;
};

void suppress(Transaction &tx, const QString &address, const QString &reason);
bool unsuppress(Transaction &tx, const QString &address);
std::optional<QString> suppressionOf(Database &db, const QString &address);
QList<Suppression> suppressions(Database &db);

} // namespace quayside
