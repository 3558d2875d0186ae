#pragma once

// Mail that failed gets another chance once the user's address has changed.

#include "core/jobs/push.h"
#include "core/messages/ledger.h"

#include <vector>

namespace quayside {

/// The addresses at which this entry's mail failed.
QStringList failedAddresses(Database &db, const LedgerKey &key);

/// Those of `mails` that failed before at another address. Their failed jobs go, so that no retry sends them as well.
std::vector<NewJob> replaceFailedMail(Transaction &tx, const std::vector<NewJob> &mails);

} // namespace quayside
