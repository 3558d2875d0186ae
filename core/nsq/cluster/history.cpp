#include "core/nsq/cluster/history.h"

namespace quayside::nsq {
namespace {

constexpr Duration KeptInFull = 3h;
constexpr Duration ThinStep = 5min;
constexpr Duration HistoryLifetime = 7 * 24h;

void thinOut(Transaction &tx, qint64 series)
{
    tx.db.run("DELETE FROM nsq_samples WHERE series = ? AND at < ?", series, tx.now - HistoryLifetime);
    // Earlier calls have thinned what lies further back, unless no engine ran, and then it stays a week at most.
    tx.db.run("DELETE FROM nsq_samples AS sample WHERE series = ?1 AND at BETWEEN ?2 - ?3 AND ?2 AND EXISTS ("
              "SELECT 1 FROM nsq_samples WHERE series = ?1 AND at >= sample.at / ?3 * ?3 AND at < sample.at)",
              series, tx.now - KeptInFull, ThinStep);
}

} // namespace

void recordSamples(Transaction &tx, const QList<Reading> &readings)
{
    for (const Reading &reading : readings) {
        if (isEphemeral(reading.topic) || isEphemeral(reading.channel))
            continue;
        const auto rate = [&](double Rates::*which) {
            return reading.rates ? std::optional((*reading.rates).*which) : std::nullopt;
        };
        tx.db.run("INSERT OR IGNORE INTO nsq_series (topic, channel) VALUES (?, ?)", reading.topic, reading.channel);
        tx.db.run("INSERT OR REPLACE INTO nsq_samples SELECT id, ?, ?, ?, ?, ?, ? FROM nsq_series "
                  "WHERE topic = ? AND channel = ?",
                  tx.now, reading.depth, reading.inFlight, reading.clients.size(), rate(&Rates::arriving),
                  rate(&Rates::leaving), reading.topic, reading.channel);
    }
    for (const qint64 series : tx.db.column<qint64>("SELECT id FROM nsq_series"))
        thinOut(tx, series);
    tx.db.run("DELETE FROM nsq_series WHERE NOT EXISTS (SELECT 1 FROM nsq_samples WHERE series = id)");
}

QList<Sample> samplesOf(Database &db, const QString &topic, const QString &channel, Instant since, Duration step)
{
    QList<Sample> samples;
    for (Query rows = db.query("SELECT max(at), avg(depth), avg(in_flight), avg(clients), avg(arriving), avg(leaving) "
                               "FROM nsq_series JOIN nsq_samples ON series = id "
                               "WHERE topic = ? AND channel = ? AND at >= ? GROUP BY at / ? ORDER BY 1",
                               topic, channel, since, std::max(step, 1ms));
         rows.next();) {
        auto &[at, depth, inFlight, clients, arriving, leaving] = samples.emplaceBack();
        rows.into(at, depth, inFlight, clients, arriving, leaving);
    }
    return samples;
}

QStringList sampledNames(Database &db)
{
    return db.column<QString>("SELECT topic || iif(channel = '', '', '/' || channel) FROM nsq_series");
}

} // namespace quayside::nsq
