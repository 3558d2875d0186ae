#pragma once

#include "core/operations/overview.h"
#include "ui/widgets/page.h"

namespace quayside::ui {

/// What is wrong, worst first, each with what to do about it.
QList<Notice> noticesFor(const Overview &overview, Page &page);

} // namespace quayside::ui
