#pragma once

#include "core/handlers/pdf/pdf_browser.h"
#include "core/handlers/pdf/pdf_request.h"

namespace quayside {

/// Loads the page in a browsing context of its own, which shares no cookie or cache with another, and prints it.
/// `log` hears of each resource that is refused or missing; one that may only be down fails the page. After any error
/// but a Permanent one, discard the browser.
Result<> printPage(Browser &browser, const PdfSettings &settings, const PdfRequest &request, QIODevice &pdf,
                   const std::function<void(const QString &)> &log, const CancelToken &cancel);

} // namespace quayside
