#pragma once

#include "core/workspace/workspace.h"

namespace quayside {

/// The kinds of table that can be renamed.
inline const QStringList RenamableKinds{u"brands"_s, u"queues"_s, u"campaigns"_s};

/// In the settings and the store together. Its jobs, history and pause go with it, and settings that name a queue
/// follow. An engine may be running.
Result<> renameTable(Workspace &workspace, const QString &kind, const QString &from, const QString &to);

} // namespace quayside
