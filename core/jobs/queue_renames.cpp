#include "core/jobs/queue_renames.h"

#include "core/jobs/pauses.h"

namespace quayside {

void renameQueue(Transaction &tx, const QString &from, const QString &to)
{
    tx.saveCounts();
    for (Query rows = tx.db.query("SELECT state, jobs FROM counts WHERE queue = ?", from); rows.next();)
        tx.count(to, rows.at<JobState>(0), rows.at<qint64>(1));
    tx.db.run("DELETE FROM counts WHERE queue = ?", from);
    tx.db.run("DELETE FROM sweeps WHERE queue IN (?, ?)", from, to);
    // By way of an insert, which keeps their totals.
    tx.db.run("INSERT INTO starts SELECT ?, at, jobs FROM starts WHERE queue = ?", to, from);
    tx.db.run("DELETE FROM starts WHERE queue = ?", from);

    tx.db.run("UPDATE OR FAIL jobs SET queue = ? WHERE queue = ?", to, from);
    for (const std::string table : {"history", "unique_periods", "keep_periods", "renamed_queues"})
        tx.db.run("UPDATE OR REPLACE " + table + " SET queue = ? WHERE queue = ?", to, from);
    renameQueueInPauses(tx, from, to);
    forgetFormerName(tx, to);
    tx.db.run("INSERT OR REPLACE INTO renamed_queues VALUES (?, ?)", from, to);
}

QString presentNameOf(Database &db, const QString &queue)
{
    return db.value<QString>("SELECT queue FROM renamed_queues WHERE former = ?", queue).value_or(queue);
}

QMap<QString, QString> renamedQueues(Database &db)
{
    QMap<QString, QString> names;
    for (Query rows = db.query("SELECT former, queue FROM renamed_queues"); rows.next();)
        names.insert(rows.at<QString>(0), rows.at<QString>(1));
    return names;
}

void forgetFormerName(Transaction &tx, const QString &name)
{
    tx.db.run("DELETE FROM renamed_queues WHERE former = ?", name);
}

} // namespace quayside
