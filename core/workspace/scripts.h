#pragma once

#include "core/workspace/settings/settings.h"

namespace quayside {

/// Whether a word of a command is plainly a file for an interpreter.
bool isScriptName(const QString &word);

/// The files in the workspace that a command's words name, by their relative paths.
QStringList scriptsOf(const Command &command);
/// Those of every handler and brand, each once.
QStringList scriptsOf(const Settings &settings);

/// A comment for each. A worker reads its scripts only once, so it must be replaced when this changes.
QByteArray stateOfScripts(const WorkerSettings &worker);
/// The settings' text, with the state of each worker's scripts. An engine must follow when this changes.
QByteArray configurationOf(const Settings &settings);

} // namespace quayside
