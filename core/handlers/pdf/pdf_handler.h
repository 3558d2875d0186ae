#pragma once

#include "core/engine/handler.h"
#include "core/handlers/pdf/pdf_settings.h"

namespace quayside {

/// Prints each payload's URL, HTML or Markdown. Each of the queue's slots keeps a browser while it has work.
std::shared_ptr<Handler> makePdfHandler(PdfSettings settings, const QueuePolicy &policy);

} // namespace quayside
