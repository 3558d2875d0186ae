#pragma once

#include "core/workspace/workspace.h"

namespace quayside {

struct CheckResult
{
    QString subject;
    Result<QString> finding;
};

/// Tries each program, secret and connection that the settings name, and changes nothing behind them.
/// With `only`, it tries just that subject.
QList<CheckResult> checkWorkspace(Workspace &workspace, const std::shared_ptr<const Settings> &settings,
                                  const QString &only = {});

} // namespace quayside
