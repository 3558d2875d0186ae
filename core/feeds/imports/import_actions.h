#pragma once

#include "core/feeds/imports/imports.h"
#include "core/jobs/actions.h"

namespace quayside {

// What operators' actions on jobs mean for the imports among them.

/// A question for the operator if the action would import a file that a newer one has overtaken; else empty.
QString overtakenWarning(Database &db, ActionKind kind, std::span<const JobId> jobs);
QString overtakenWarning(Database &db, const Import &import);

// Call these in the transaction that changed the jobs.
void followUpImports(Transaction &tx, const FeedSettings &settings, ActionKind kind, std::span<const JobId> jobs);
void followUpUndo(Transaction &tx, std::span<const JobId> jobs);

/// Wakes the import that was put off while its brand was paused, or not in the settings.
void wakeImports(Transaction &tx, const QString &storedAs);
/// Also polls.
void resumeBrand(Transaction &tx, const Brand &brand);

} // namespace quayside
