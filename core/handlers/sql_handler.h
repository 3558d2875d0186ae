#pragma once

#include "core/databases/sql_connection.h"
#include "core/engine/handler.h"

namespace quayside {

struct SqlSettings
{
    SqlDatabase database;
    QString statement; ///< ":name" is bound to the payload's field of that name, and ":payload" to all of it.
};

/// Connects and prepares the statement, and runs nothing. Returns a sentence.
Result<QString> checkSql(const SqlSettings &settings, Duration patience);

/// Runs the statement for each job, with one transaction for each batch.
std::shared_ptr<Handler> makeSqlHandler(SqlSettings settings, const QueuePolicy &policy);

} // namespace quayside
