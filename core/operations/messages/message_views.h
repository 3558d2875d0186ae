#pragma once

#include "core/jobs/counts.h"
#include "core/jobs/search/queries.h"
#include "core/messages/ledger.h"
#include "core/workspace/workspace.h"

namespace quayside {

enum class CampaignPhase { Ready, Active, Scheduled, Sending, Paused, Held, Failed, Cancelled, Sent };

QString phaseText(CampaignPhase phase);

struct CampaignView
{
    QString name;
    QStringList templates;
    QString start; ///< What sets it off, in words.
    QString channels;
    QString eventQueue; ///< Empty unless events set it off.
    bool isRecurring = false;
    QString storedAs;
    CampaignPhase phase = CampaignPhase::Ready;
    std::optional<double> progress;
    std::optional<Instant> nextAt;
    // Of messages, over all its runs.
    qint64 sent = 0;
    qint64 queued = 0;
    qint64 failed = 0;
    qint64 held = 0;
    std::optional<Job> lastRun;
    StateCounts events;

    bool takesEvents() const { return !eventQueue.isEmpty(); }
    /// Its events in those states if it has any, and else its runs, mail and notifications.
    JobFilter jobsIn(const QList<JobState> &states) const;
};

Result<QList<CampaignView>> listCampaigns(Workspace &workspace);

/// What a user got, or why not.
struct UserMessage
{
    enum class Fate { Sent, Pending, Held, Failed, NotSent };

    QString campaign;
    QString user;
    QString channel;
    QString occurrence;
    Fate fate = Fate::NotSent;
    QString detail;
    std::optional<Instant> at;
};

QString fateText(UserMessage::Fate fate);

/// At least one line for each campaign.
Result<QList<UserMessage>> lookUpUser(Workspace &workspace, const QString &user);
/// The first few hundred messages of a campaign that failed or are held.
Result<QList<UserMessage>> listTroubledMessages(Workspace &workspace, const QString &name);
Result<QList<Suppression>> listSuppressions(Workspace &workspace);

QList<JobId> unfinishedRunOf(Database &db, const Campaign &campaign);
/// With its notifications.
QList<JobId> unfinishedMailOf(Database &db, const Campaign &campaign);

} // namespace quayside
