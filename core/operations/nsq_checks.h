#pragma once

#include "core/handlers/pdf_settings.h"
#include "core/nsq/nsq_settings.h"

namespace quayside {

/// Asks each lookupd, and shakes hands with each nsqd, TLS and AUTH included. It creates no topic.
Result<QString> checkNsq(const nsq::ClusterSettings &cluster);
/// Finds the browser, and logs in to the folder's server.
Result<QString> checkPdf(const PdfSettings &pdf);

} // namespace quayside
