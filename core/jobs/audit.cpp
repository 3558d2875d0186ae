#include "core/jobs/audit.h"

namespace quayside {

ActionId audit(Transaction &tx, const QString &actor, const QString &action, const QString &subject, qint64 jobs)
{
    tx.db.run("INSERT INTO audit (at, actor, action, subject, jobs) VALUES (?, ?, ?, ?, ?)", tx.now, actor, action,
              subject, jobs);
    return tx.db.lastInsertedId();
}

QList<AuditRecord> auditRecords(Database &db, int limit, ActionId from)
{
    QList<AuditRecord> records;
    for (Query rows = db.query("SELECT id, at, actor, action, subject, jobs FROM audit WHERE id <= ? "
                               "ORDER BY id DESC LIMIT ?",
                               from, limit);
         rows.next();) {
        AuditRecord &record = records.emplaceBack();
        rows.into(record.id, record.at, record.actor, record.action, record.subject, record.jobs);
    }
    return records;
}

} // namespace quayside
