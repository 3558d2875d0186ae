#pragma once

#include "core/handlers/pdf/pdf_settings.h"

namespace quayside {

Result<std::unique_ptr<FileServer>> connectToPdfFolder(const PdfSettings &settings, const CancelToken &cancel);

/// Puts the file into the folder, whole or not at all, and never over another: if `name` is taken, `mark` is added to
/// it. `mark` is unique to the job. Returns the file's URL, or its path if the settings have no base URL.
Result<QString> filePdf(const PdfSettings &settings, QIODevice &pdf, const QString &name, const QString &mark,
                        const CancelToken &cancel);

} // namespace quayside
