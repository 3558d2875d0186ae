#pragma once

#include "core/handlers/pdf_settings.h"
#include "core/workspace/section.h"

namespace quayside {

PdfSettings readPdf(Section &queue);

} // namespace quayside
