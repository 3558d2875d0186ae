#include "core/tables/convert.h"

#include "core/tables/csv/csv_parser.h"
#include "core/tables/table_file.h"
#include "core/tables/table_limits.h"
#include "core/tables/table_writer.h"

#include <QBuffer>
#include <QFileInfo>

namespace quayside {
namespace {

using namespace tables;

/// Puts the file's name before a message. Those about one place in it start with that place, in lower case.
Error namingFile(Error error, const Conversion &conversion)
{
    const QString name =
        conversion.displayName.isEmpty() ? QFileInfo(conversion.path).fileName() : conversion.displayName;
    if (error.kind != ErrorKind::Cancelled)
        error.message = name + (error.message.front().isLower() ? u", "_s : u": "_s) + error.message;
    return error;
}

Result<ConversionSummary> convertFile(const Conversion &conversion, QIODevice &out, const CancelToken &cancel)
{
    Reading reading(cancel, conversion.onProgress);
    if (conversion.pieceBytes > 0)
        reading.pieceBytes = conversion.pieceBytes;
    const std::unique_ptr<TableReader> reader = TRY(openTable(conversion.path, conversion.options, reading));
    ConversionSummary summary = TRY(conversion.options.raw ? writeRawTable(*reader, reading, out)
                                                           : writeCleanTable(*reader, conversion, reading, out));
    TRY(checkBadRowShare(summary, conversion.options));
    TRY(reading.reached(1));
    return summary;
}

QList<QStringList> firstRowsOf(const QByteArray &cleanCsv, size_t count)
{
    RowBlock rows;
    rows.text.append({cleanCsv.data(), size_t(cleanCsv.size())});
    parseCsv(rows, ',');
    QList<QStringList> first;
    for (size_t index = 0; index < std::min(count, rows.size()); ++index)
        first.append(rows[index].toStrings());
    return first;
}

Result<TablePreview> previewFile(Conversion conversion, size_t rowCount, const CancelToken &cancel)
{
    conversion.badRowsPath.clear();
    conversion.options.badRowShare = 1;
    Reading reading(cancel);
    reading.horizon = 4 * limits::mebibyte;
    const std::unique_ptr<TableReader> reader = TRY(openTable(conversion.path, conversion.options, reading));

    QBuffer raw;
    raw.open(QIODevice::WriteOnly);
    TRY(writeRawTable(*reader, reading, raw));
    TablePreview preview{.raw = firstRowsOf(raw.data(), rowCount)};

    QBuffer clean;
    clean.open(QIODevice::WriteOnly);
    if (const Result<ConversionSummary> summary = writeCleanTable(*reader, conversion, reading, clean)) {
        preview.clean = firstRowsOf(clean.data(), rowCount + 1);
        preview.problem = summary->firstFaults.join(u'\n');
    } else {
        preview.problem = namingFile(summary.error(), conversion).message;
    }
    TRY(cancel.check());
    return preview;
}

} // namespace

Result<ConversionSummary> convertTable(const Conversion &conversion, QIODevice &out, const CancelToken &cancel)
{
    return convertFile(conversion, out, cancel).transform_error([&](const Error &error) {
        return namingFile(error, conversion);
    });
}

Result<TablePreview> previewTable(const Conversion &conversion, int rowCount, const CancelToken &cancel)
{
    return previewFile(conversion, rowCount, cancel).transform_error([&](const Error &error) {
        return namingFile(error, conversion);
    });
}

} // namespace quayside
