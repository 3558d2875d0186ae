#pragma once

// What the store remembers of the settings, so that an edit loses no work: how long each queue keeps its jobs and keys,
// and which brand or campaign is which.

#include "core/workspace/settings/settings.h"

namespace quayside {

bool areRemembered(Database &db, const Settings &settings);
/// Follows renames, and wakes the work of what has come back.
void remember(Transaction &tx, const Settings &settings, const QDir &folder);
/// For a change to the store that the file is about to follow. If it never does, remember() takes the change back.
void forgetWhichSettings(Transaction &tx);

/// Gives each brand and campaign its `storedAs`.
void applyStoredNames(Database &db, Settings &settings);

} // namespace quayside
