#pragma once

#include "core/engine/plan.h"
#include "core/workspace/workspace.h"

namespace quayside {

/// Adds the handler whose jobs each write a backup into the folder, and then remove this workspace's oldest there.
void addBackups(Plan &plan, Workspace &workspace, const BackupSettings &settings, const Alerts &alerts);

} // namespace quayside
