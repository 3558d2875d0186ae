#include "core/alerts/alerts.h"

#include "core/base/json.h"
#include "core/handlers/mail_handler.h"
#include "core/jobs/search/queries.h"

#include <QUuid>

namespace quayside {
namespace {

constexpr auto DigestInterval = 15min;
constexpr std::chrono::days AlertLifetime{90};

constexpr std::string_view AlertTables = R"(
CREATE TABLE alerts (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    key        TEXT NOT NULL,
    is_event   INTEGER NOT NULL,
    title      TEXT NOT NULL,
    detail     TEXT NOT NULL,
    job        INTEGER,
    count      INTEGER NOT NULL DEFAULT 1,
    unsent     INTEGER NOT NULL DEFAULT 0, -- repeats since sent_at
    digest     TEXT NOT NULL DEFAULT '',   -- the first of those
    raised_at  INTEGER NOT NULL,
    sent_at    INTEGER NOT NULL,
    cleared_at INTEGER
);
CREATE UNIQUE INDEX open_alerts ON alerts (key) WHERE cleared_at IS NULL;
)";

/// From a row that starts with the key, the title, the detail and the job.
Alert alertIn(Query &row)
{
    return {AlertKey::fromText(row.at<QString>(0)), row.at<QString>(1), row.at<QString>(2),
            row.at<std::optional<JobId>>(3)};
}

} // namespace

QString Alert::text() const
{
    QStringList paragraphs{title, detail.trimmed(),
                           job ? Tr::tr("For more: quayside-cli show %1").arg(*job) : QString()};
    paragraphs.removeAll(QString());
    return paragraphs.join(u"\n\n"_s);
}

QByteArray Alert::payload(const QString &status, Instant now) const
{
    JsonWriter json;
    json.text("alert", key.text()).text("status", status).text("title", title).text("text", text());
    return json.raw("job", job ? QByteArray::number(*job) : QByteArray()).text("at", toIsoText(now)).json();
}

void Alerts::raise(Transaction &tx, const Alert &alert) const
{
    // A state is seen again and again, which is no news and needs no write.
    if (!tx.db.exists("SELECT 1 FROM alerts WHERE key = ? AND cleared_at IS NULL", alert.key.text())
        && record(tx, alert, false))
        deliver(tx, alert, u"raised"_s);
}

void Alerts::clear(Transaction &tx, const AlertKey &key, const QString &title) const
{
    if (tx.db.run("UPDATE alerts SET cleared_at = ? WHERE key = ? AND cleared_at IS NULL", tx.now, key.text()) > 0)
        deliver(tx, {key, title}, u"cleared"_s);
}

void Alerts::report(Transaction &tx, const Alert &alert) const
{
    if (record(tx, alert, true))
        deliver(tx, alert, u"raised"_s);
}

void Alerts::sendDigests(Transaction &tx) const
{
    // A time in the future counts too, for after a clock was set back.
    QList<Alert> digests;
    for (Query rows = tx.db.query("SELECT key, title, digest, job, unsent FROM alerts "
                                  "WHERE cleared_at IS NULL AND is_event AND unsent > 0 AND abs(?1 - sent_at) >= ?2",
                                  tx.now, DigestInterval);
         rows.next();) {
        Alert &digest = digests.emplaceBack(alertIn(rows));
        if (const int others = rows.at<int>(4) - 1; others > 0)
            digest.title = Tr::tr("%1, and %n more like it", nullptr, others).arg(digest.title);
    }
    tx.db.run("UPDATE alerts SET cleared_at = iif(unsent = 0, ?1, NULL), sent_at = ?1, unsent = 0, digest = '' "
              "WHERE cleared_at IS NULL AND is_event AND abs(?1 - sent_at) >= ?2",
              tx.now, DigestInterval);
    for (const Alert &digest : digests)
        deliver(tx, digest, u"repeated"_s);
    tx.db.run("DELETE FROM alerts WHERE id IN (SELECT id FROM alerts ORDER BY id LIMIT 100) AND cleared_at < ?",
              tx.now - AlertLifetime);
}

bool Alerts::isDelivery(Database &db, JobId job)
{
    return loadJob(db, job, 0).value_or(Job()).key.startsWith("alert:");
}

bool Alerts::isHoldReported(Database &db, const QString &queue)
{
    return db.exists("SELECT 1 FROM alerts CROSS JOIN jobs ON jobs.id = job "
                     "WHERE alerts.key GLOB ? || ':*' AND queue = ? AND state = {held}",
                     AlertKindNames.of(AlertKind::ImportHeld), queue);
}

bool Alerts::record(Transaction &tx, const Alert &alert, bool isEvent) const
{
    return tx.db.value<int>(
               "INSERT INTO alerts (key, is_event, title, detail, job, raised_at, sent_at) "
               "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?6) ON CONFLICT (key) WHERE cleared_at IS NULL DO UPDATE SET "
               "title = ?3, detail = ?4, job = ?5, count = count + 1, unsent = unsent + 1, "
               "digest = digest || iif(unsent < 20, ?3 || char(10) || ?4 || char(10, 10), '') RETURNING count",
               alert.key.text(), isEvent, alert.title, alert.detail, alert.job, tx.now)
           == 1;
}

void Alerts::deliver(Transaction &tx, const Alert &alert, const QString &status) const
{
    const auto push = [&](const QString &queue, const QByteArray &payload) {
        PushOptions options = m_policies.of(queue).pushOptions();
        options.priority = std::max(options.priority, Priority::High);
        pushJob(tx, options, {payload, "alert:" + QUuid::createUuid().toByteArray(QUuid::Id128)});
    };
    // One mail each, since a server that refuses one address refuses the whole mail.
    for (const QString &address : m_settings.to)
        push(MailQueue, mailPayload({address}, alert.mailSubject(), alert.text()));
    if (!m_settings.queue.isEmpty())
        push(m_settings.queue, alert.payload(status, tx.now));
}

QList<AlertRecord> alertRecords(Database &db, int limit, qint64 newerThan)
{
    QList<AlertRecord> records;
    for (Query rows = db.query("SELECT key, title, detail, job, id, count, raised_at, cleared_at, is_event FROM alerts "
                               "WHERE id > ? ORDER BY id DESC LIMIT ?",
                               newerThan, limit);
         rows.next();) {
        records << AlertRecord{rows.at<qint64>(4),
                               alertIn(rows),
                               rows.at<qint64>(5),
                               rows.at<Instant>(6),
                               rows.at<std::optional<Instant>>(7),
                               rows.at<bool>(8)};
    }
    return records;
}

QList<Alert> ongoingAlerts(Database &db)
{
    QList<Alert> alerts;
    for (Query rows = db.query(
             "SELECT key, title, detail, job FROM alerts WHERE cleared_at IS NULL AND NOT is_event ORDER BY +id");
         rows.next();)
        alerts << alertIn(rows);
    return alerts;
}

QList<Migration> alertMigrations()
{
    return {{1, AlertTables}};
}

} // namespace quayside
