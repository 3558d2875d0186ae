#pragma once

#include "core/base/names.h"

namespace quayside::ui {

enum class Theme { System, Light, Dark };
inline constexpr auto ThemeNames = namesFor<Theme>("system", "light", "dark");

/// Sets the application's style and palette.
void applyTheme(Theme theme);

} // namespace quayside::ui
