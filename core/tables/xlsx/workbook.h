#pragma once

#include "core/tables/io/byte_stream.h"
#include "core/tables/xlsx/number_format.h"

#include <QMap>

namespace quayside::tables {

/// What it takes to read one sheet of a workbook.
struct Workbook
{
    /// For the sheet named `sheet`, or else the first visible one.
    static Result<Workbook> open(const QMap<QString, Source> &parts, const QString &sheet);

    Source sheet;
    Source sharedStrings;             ///< Null if it has none.
    std::vector<NumberFormat> styles; ///< By a cell's `s`.
    bool datesFrom1904 = false;
    QStringList sheetNames;
};

/// For a message.
QString listSheets(const QStringList &names);

} // namespace quayside::tables
