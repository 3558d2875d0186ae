#pragma once

#include "core/tables/convert.h"
#include "tests/support/test.h"

#include <QBuffer>
#include <QStringEncoder>

namespace quayside::test {

using Entries = QList<std::pair<QByteArray, QByteArray>>;

QByteArray gzipped(const QByteArray &content);
/// Written as streaming exporters do, with each entry's sizes after its data.
QByteArray zipped(const Entries &entries);

/// The parts of a small workbook. The XML is what stands inside `<sheetData>` and `<sst>`.
struct TestWorkbook
{
    QByteArray rows;
    QByteArray strings;
    QList<QByteArray> formats; ///< Those of styles 1, 2 and so on: a format code, or the number of a built-in one.
    QByteArray properties;     ///< Attributes of `<workbookPr>`.
    QByteArray sheets = R"(<sheet name="Stock" r:id="main"/>)"; ///< The ids are "main", "notes" and "chart".

    Entries parts() const;
    QByteArray file() const { return zipped(parts()); }
};

struct Converted
{
    QString csv;
    QString error; ///< Empty on success.
    ConversionSummary summary;
    QString report;

    /// The CSV, or what stands in its way, so that a failed comparison shows the reason.
    QString text() const { return error.isEmpty() ? csv : error; }
};

/// Converts a file with this name and content.
Converted convert(const QString &name, const QByteArray &content, const TableOptions &options = {},
                  size_t pieceBytes = 0);

} // namespace quayside::test
