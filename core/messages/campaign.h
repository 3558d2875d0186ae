#pragma once

#include "core/databases/mongo_database.h"
#include "core/databases/sql_connection.h"
#include "core/engine/schedules.h"
#include "core/handlers/mail_handler.h"
#include "core/net/apns_client.h"
#include "core/templates/liquid.h"

namespace quayside {

inline const QString CampaignQueue = u"campaigns"_s;
inline const QString NotificationQueue = u"notifications"_s;

/// The numbers are stored.
enum class Channel { Inbox, Email, Push };

inline constexpr auto ChannelNames = namesFor<Channel>("inbox", "email", "push");

/// It may span midnight.
struct QuietHours
{
    QTime from;
    QTime until;
};

struct Campaign
{
    QString name;
    QString storedAs; ///< What the ledgers and its jobs know it by. See stored_names.h.
    QStringList templates;
    QString audience; ///< A query, or for MongoDB a filter.
    QString mark;
    QString key; ///< A field of the event, or else of the audience's row, that tells occurrences apart.
    QList<Channel> channels{Channel::Inbox};
    std::optional<std::variant<Duration, Cron>> timing;
    QString eventQueue;
    std::optional<Duration> repeat;
    std::optional<QuietHours> quiet;
    QTimeZone zone;
    Priority priority = Priority::Normal; ///< Of its mail and notifications.

    Pausable subject() const { return {PauseKind::Campaign, storedAs}; }
    /// For a campaign that has no timing, only its job means anything.
    Schedule schedule() const;
    /// Names the `repeat` period that holds `now`. Empty if it does not repeat.
    QString periodAt(Instant now) const;
    /// Zero outside its quiet hours.
    Duration quietFor(Instant now) const;
};

QString whyWorkWaitsForCampaign(const QString &name);

/// A field of an event. In the outcome of another job, as `on_success` pushes it, that job's payload counts too.
QString eventField(const QByteArray &event, const QString &name);

enum class InboxField { User, Subject, Message, CreatedAt, Processed, Read, Archived };

inline constexpr auto InboxFieldNames =
    namesFor<InboxField>("user_id", "subject", "message", "createdAt", "processed", "read", "archived");

struct ApnsSettings
{
    ApnsServer server;
    Secret key; ///< The text of a .p8 file.
    QString keyId;
    QString teamId;
};

struct MessageSettings
{
    std::variant<SqlDatabase, MongoDatabase> database;
    QString users = u"users"_s;
    QString inbox = u"messages"_s;
    QStringList inboxFields = InboxFieldNames.all(); ///< By InboxField. One that is empty is not written.
    QDir templates;
    liquid::Template unsubscribe;
    std::optional<ApnsSettings> apns;
    QMap<QString, Campaign> campaigns;

    /// The error suggests the nearest name.
    Result<Campaign> campaign(const QString &name) const;
    const Campaign *campaignStoredAs(const QString &storedAs) const;
    bool takesEventsFrom(const QString &queue) const;
};

} // namespace quayside
