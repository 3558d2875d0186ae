#pragma once

#include "core/alerts/alerts.h"
#include "core/engine/schedules.h"
#include "core/feeds/brand.h"
#include "core/handlers/http_handler.h"
#include "core/handlers/mail_handler.h"
#include "core/handlers/pdf/pdf_settings.h"
#include "core/handlers/sql_handler.h"
#include "core/handlers/worker/worker_handler.h"
#include "core/messages/campaign.h"
#include "core/nsq/nsq_settings.h"

namespace quayside {

using HandlerSettings =
    std::variant<Command, WorkerSettings, HttpSettings, SqlSettings, MailSettings, PdfSettings, nsq::RemoteQueue>;

inline const QString BackupQueue = u"workspace-backups"_s;
/// No schedule in the settings can have this name.
inline const QString BackupSchedule = u"(backup)"_s;

/// Whether a feature uses the name, or would if it were set up.
bool isBuiltInQueue(const QString &name);

struct BackupSettings
{
    QString folder;
    int keep = 7;
};

/// All that quayside.toml says.
struct Settings
{
    QueuePolicies policies; ///< Of the user's queues, and of the built-in ones that are in use.
    QMap<QString, HandlerSettings> handlers;
    QSet<QString> featureQueues; ///< Filled and run by a feature, so not open to pushes.
    QSet<QString> statedQueues;  ///< Those that have a table of their own.
    QList<Schedule> schedules;
    std::optional<BackupSettings> backups;
    std::optional<MailSettings> mail;
    AlertSettings alerts;
    FeedSettings feeds;
    nsq::Settings nsq;
    MessageSettings messages;
    QByteArray text;   ///< What they were read from.
    QByteArray digest; ///< Of that.

    /// Relative paths start at `folder`. The error has a line for each fault.
    static Result<Settings> parse(const QByteArray &text, const QDir &folder);

    bool hasHandler(const QString &queue) const
    {
        return handlers.contains(queue) || featureQueues.contains(queue) || messages.takesEventsFrom(queue);
    }

    // Each of these errors suggests the nearest name.
    Result<QueuePolicy> queue(const QString &name) const;
    Result<QueuePolicy> queueForPushing(const QString &name) const;
    Result<Brand> brand(const QString &id) const;
    Result<Schedule> schedule(const QString &name) const;
};

} // namespace quayside
