#pragma once

#include "core/jobs/store/transaction.h"

namespace quayside {

using ActionId = qint64;

/// Who did what.
struct AuditRecord
{
    ActionId id = 0;
    Instant at;
    QString actor;
    QString action;
    QString subject;
    qint64 jobs = 0;
};

ActionId audit(Transaction &tx, const QString &actor, const QString &action, const QString &subject, qint64 jobs = 0);
/// Newest first, from `from` down.
QList<AuditRecord> auditRecords(Database &db, int limit, ActionId from = std::numeric_limits<ActionId>::max());

} // namespace quayside
