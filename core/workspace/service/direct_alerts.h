#pragma once

// Alerts about the store cannot wait in it as jobs, so they go out at once.

#include "core/workspace/settings/settings.h"

namespace quayside {

/// Mails it, and hands it to the alerts' queue if that has a URL, a command or a worker. Fails if nobody got it.
Result<> deliverDirectly(const Settings &settings, const Alert &alert, const QString &status);
/// The receivers that deliverDirectly() does not reach.
AlertSettings receiversThroughStore(const Settings &settings);

/// For an engine that nobody watches, and that could not start. However often it is restarted, it tells once an hour.
void alertOfFailedStart(const QDir &folder, const Error &error);

} // namespace quayside
