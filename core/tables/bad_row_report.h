#pragma once

#include "core/tables/clean_batch.h"

#include <QFile>

namespace quayside::tables {

/// Tells people what is wrong with rows: the first few faults in a message, and all of them in a CSV file.
class BadRowReport
{
public:
    /// With an empty `path` no file is written; nor is one until there is a bad row.
    BadRowReport(const QString &path, const TableReader &reader, const Layout &layout);

    Result<> add(const Batch &batch, const std::vector<BadRow> &badRows);
    Result<> finish();

    /// One line a fault.
    const QStringList &firstFaults() const { return m_firstFaults; }

private:
    Result<> writeLines(const CsvWriter &lines);

    const TableReader &m_reader;
    const Layout &m_layout;
    QFile m_file;
    QStringList m_firstFaults;
};

} // namespace quayside::tables
