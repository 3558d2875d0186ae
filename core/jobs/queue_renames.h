#pragma once

// Jobs that are running, and programs that push, go on using a queue's former name for a while. The store remembers it,
// and leads them to the present one.

#include "core/jobs/store/transaction.h"

namespace quayside {

/// Moves the queue's jobs, with its pause, history and limits, all at once. `to` must have no unfinished jobs.
void renameQueue(Transaction &tx, const QString &from, const QString &to);

/// Most names are their own.
QString presentNameOf(Database &db, const QString &queue);
/// Each former name, with the present one.
QMap<QString, QString> renamedQueues(Database &db);
/// For a former name that is a queue of its own again.
void forgetFormerName(Transaction &tx, const QString &name);

} // namespace quayside
