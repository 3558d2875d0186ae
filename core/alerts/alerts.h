#pragma once

#include "core/alerts/alert_key.h"
#include "core/base/secret.h"
#include "core/engine/queue_policy.h"
#include "core/jobs/store/schema.h"

namespace quayside {

struct AlertSettings
{
    QStringList to; ///< Mail addresses.
    QString queue;
    Secret heartbeat;
    int lowSpaceMiB = 0; ///< Zero for what suits the disk.
};

struct Alert
{
    AlertKey key;
    QString title;
    QString detail;
    std::optional<JobId> job;

    // As it is delivered.
    QString mailSubject() const { return u"[Quayside] "_s + title; }
    QString text() const;
    QByteArray payload(const QString &status, Instant now) const;
};

/// Tells operators, by mail and through a queue, in the transaction that records the trouble itself.
class Alerts
{
public:
    Alerts(AlertSettings settings, QueuePolicies policies)
        : m_settings(std::move(settings)), m_policies(std::move(policies))
    {
    }

    /// For a state that lasts, such as an outage: one alert now, and one all-clear from clear().
    void raise(Transaction &tx, const Alert &alert) const;
    void clear(Transaction &tx, const AlertKey &key, const QString &title) const;

    /// For something that happened, such as a failed import. Repeats are gathered, and sent together from time to time.
    void report(Transaction &tx, const Alert &alert) const;
    /// Sends gathered repeats that have waited long enough, and closes the reports that have had none.
    void sendDigests(Transaction &tx) const;

    /// Whether the job carries an alert.
    static bool isDelivery(Database &db, JobId job);
    /// Whether one of the queue's held jobs has been reported as a held import.
    static bool isHoldReported(Database &db, const QString &queue);

private:
    /// Whether it is the first of its key.
    bool record(Transaction &tx, const Alert &alert, bool isEvent) const;
    void deliver(Transaction &tx, const Alert &alert, const QString &status) const;

    AlertSettings m_settings;
    QueuePolicies m_policies;
};

struct AlertRecord
{
    qint64 id = 0;
    Alert alert; ///< The latest of its repeats.
    qint64 count = 0;
    Instant raisedAt;
    std::optional<Instant> clearedAt;
    bool isEvent = false; ///< Otherwise it is a state, which lasts until it is cleared.
};

/// Newest first.
QList<AlertRecord> alertRecords(Database &db, int limit, qint64 newerThan = 0);
/// The states that have not been cleared, oldest first.
QList<Alert> ongoingAlerts(Database &db);

QList<Migration> alertMigrations();

} // namespace quayside
