#pragma once

#include "core/tables/table_options.h"
#include "core/tables/table_reader.h"

namespace quayside::tables {

struct OutputColumn
{
    QString name;
    size_t source = npos; ///< Its place in a row, or npos if the file lacks it.
    ColumnType type = ColumnType::Text;
    bool required = false;
    Convention convention;
    bool isConventionInferred = false; ///< From its values, for want of a setting.
};

/// Where the table lies among a file's cells, and which columns are made of it.
struct Layout
{
    std::vector<OutputColumn> columns;
    RowPosition firstRow;
    size_t headerCells = npos; ///< How many cells the header row has, if there is one.
    /// A value left of `begin`, or from `end` on, belongs to no column and makes its row a bad one.
    size_t begin = 0;
    size_t end = npos;
    size_t mostCells = npos; ///< A row with more is a bad one, even if they are empty.
    size_t key = npos;       ///< An index into `columns`.

    QStringList names() const;
};

/// Reads the first rows to find the header, and matches it with the columns and key of `options`.
Result<Layout> findLayout(const TableReader &reader, const TableOptions &options);

/// The index of the name that is `key`, going by its exact spelling first. Nothing if there is none.
std::optional<size_t> findKeyColumn(const QStringList &names, const QString &key);

} // namespace quayside::tables
