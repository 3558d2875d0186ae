#pragma once

#include "core/operations/jobs/job_views.h"

namespace quayside {

enum class ExportFormat { JsonLines, Csv };

/// Newest first, in flat memory. Returns how many. In CSV, text that a spreadsheet would take for a formula gets a "'".
Result<qint64> writeJobs(Workspace &workspace, const JobFilter &filter, qint64 limit, ExportFormat format,
                         QIODevice &out);
/// To a file that appears whole or not at all: CSV if its name says so, else JSON lines.
Result<qint64> exportJobs(Workspace &workspace, const JobFilter &filter, const QString &path);

/// With its attempts and log.
QByteArray jsonOf(const JobDetail &detail);

} // namespace quayside
