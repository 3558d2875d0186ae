#pragma once

#include "core/handlers/pdf/pdf_settings.h"

namespace quayside {

/// What a payload asks for.
struct PdfRequest
{
    QUrl url; ///< Empty if there is `html`.
    QByteArray html;
    QString name; ///< A plain name that ends in ".pdf", or empty.

    static Result<PdfRequest> from(const QByteArray &payload, const PdfSettings &settings);
};

/// Fails, naming the setting, unless one of the hosts covers the URL.
Result<> checkHost(const PdfSettings &settings, const QUrl &url);

} // namespace quayside
