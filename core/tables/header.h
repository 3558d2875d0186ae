#pragma once

#include "core/tables/table_options.h"
#include "core/tables/table_reader.h"

namespace quayside::tables {

/// What is left of a heading when letter case, padding and the way its words are joined do not count.
QString comparableHeading(const QString &heading);

/// The headings that `column` answers to, comparable, best first.
QStringList comparableNames(const ColumnSpec &column);

/// The index of the header among a table's first rows, of which there is at least one. It is the row that names the
/// most of `columns`; failing that, the first that does not look like a title or a note.
qsizetype findHeader(const QList<SampleRow> &rows, const QList<ColumnSpec> &columns);

} // namespace quayside::tables
