#pragma once

#include "core/jobs/store/transaction.h"

namespace quayside {

/// The first of `ids` that one transaction should change. A change writes a job's whole row again, so with large
/// payloads that is few, or others would wait long for the write lock. It is never none.
std::span<const JobId> firstPiece(Database &db, std::span<const JobId> ids);

} // namespace quayside
