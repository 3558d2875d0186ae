#pragma once

#include "core/base/result.h"

#include <QDir>

namespace quayside::ui {

// Starting in the tray when the user logs in, through the desktop's autostart folder. Both block.

bool startsAtLogin(const QDir &workspace);
Result<> setStartsAtLogin(const QDir &workspace, bool wanted);

} // namespace quayside::ui
