#pragma once

#include "core/workspace/workspace.h"

namespace quayside {

struct CheckResult
{
    QString subject;
    Result<QString> finding;
};

/// Tries each program, secret and connection that the settings name, and changes nothing behind them.
QList<CheckResult> checkWorkspace(Workspace &workspace);

} // namespace quayside
