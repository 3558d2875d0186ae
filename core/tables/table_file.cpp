#include "core/tables/table_file.h"

#include "core/tables/convert.h"
#include "core/tables/csv/csv_reader.h"
#include "core/tables/io/packed_source.h"
#include "core/tables/table_limits.h"
#include "core/tables/xlsx/xlsx_reader.h"
#include "core/tables/xml/xml_reader.h"

#include <QFileInfo>
#include <QTemporaryFile>

namespace quayside {
namespace tables {
namespace {

constexpr QByteArrayView gzipSignature = "\x1f\x8b";
constexpr QByteArrayView zipSignature = "PK\x03\x04";
constexpr QByteArrayView emptyZipSignature = "PK\x05\x06";
constexpr QByteArrayView compoundFileSignature = "\xd0\xcf\x11\xe0";
constexpr size_t signatureBytes = 256;

/// A file, or the one table in an archive.
struct Content
{
    QString name;
    Source bytes;
    bool isPacked = false;
};

QString suffixOf(const QString &name)
{
    return QFileInfo(name).suffix().toLower();
}

bool isWorkbook(const QMap<QString, Source> &entries)
{
    return entries.contains(u"[Content_Types].xml"_s) || entries.contains(u"xl/workbook.xml"_s);
}

QStringList tablesAmong(QStringList names)
{
    names.removeIf([](const QString &name) {
        const QString file = QFileInfo(name).fileName();
        return file.startsWith(u'.') || file.startsWith(u"~$") || isArchiveName(file) || !formatOfName(file);
    });
    // Beside a surer table, a text file is a note.
    const auto isText = [](const QString &name) { return suffixOf(name) == u"txt"; };
    if (!std::ranges::all_of(names, isText))
        names.removeIf(isText);
    return names;
}

/// Nothing for an archive without a table.
Result<std::optional<Content>> findContent(const QString &path)
{
    Content file{path, fileSource(path)};
    const QByteArray start = TRY(readStart(file.bytes, signatureBytes));
    if (start.startsWith(gzipSignature))
        return Content{suffixOf(path) == u"gz" ? path.chopped(3) : path, gzipSource(path), true};
    if (start.startsWith(emptyZipSignature))
        return std::nullopt;
    if (!start.startsWith(zipSignature) && isArchiveName(path))
        return fail(Tr::tr("It is named like an archive, but is not one."));
    if (!start.startsWith(zipSignature) || formatOfName(path) == TableFormat::Xlsx)
        return file;

    const QMap<QString, Source> entries = TRY(zipSources(path));
    if (isWorkbook(entries))
        return file;
    if (entries.contains(u"mimetype"_s))
        return fail(Tr::tr("It is an OpenDocument file. Save it as .xlsx or .csv."));
    const QStringList names = tablesAmong(entries.keys());
    if (names.size() > 1)
        return fail(
            Tr::tr("The archive holds several tables (%1). Send one in each.").arg(names.mid(0, 5).join(u", ")));
    if (names.isEmpty())
        return std::nullopt;
    return Content{names.front(), entries.value(names.front()), true};
}

/// Old workbooks and encrypted new ones share a container; only the name of a stream in it tells them apart.
Failure compoundFileFailure(const Source &bytes)
{
    constexpr std::string_view streamName("E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k", 25);
    bool isEncrypted = false;
    TRY(readParts(bytes, limits::freelyUnpackedBytes, [&](std::string_view part) -> Result<> {
        isEncrypted = isEncrypted || part.contains(streamName); // No name straddles two parts: both are aligned.
        return {};
    }));
    return fail(isEncrypted ? Tr::tr("The workbook is encrypted. Save it without a password.")
                            : Tr::tr("It is an old Excel workbook (.xls). Save it as .xlsx or .csv."));
}

/// The content overrules the name, since files are often renamed to get them accepted.
Result<TableFormat> formatOfContent(const Content &content)
{
    const QByteArray start = TRY(readStart(content.bytes, signatureBytes));
    if (start.startsWith(zipSignature))
        return TableFormat::Xlsx;
    if (start.startsWith(compoundFileSignature))
        return compoundFileFailure(content.bytes);

    const QByteArray text = start.mid(start.startsWith("\ufeff") ? 3 : 0).trimmed().toLower();
    if (text.startsWith("<!doctype html") || text.startsWith("<html"))
        return fail(Tr::tr("It is a web page, not a table."));
    if (text.startsWith('<') && (text.contains("\"excel.sheet\"") || text.contains("-com:office:spreadsheet")))
        return fail(Tr::tr("It is an Excel 2003 XML workbook. Save it as .xlsx or .csv."));
    const std::optional<TableFormat> named = formatOfName(content.name);
    if (text.startsWith("<?xml") || (!named && text.startsWith('<')))
        return TableFormat::Xml;
    if (named == TableFormat::Xlsx && start.isEmpty())
        return fail(Tr::tr("It is empty. The export or the upload may have failed."));
    if (named == TableFormat::Xlsx)
        return fail(Tr::tr("It is named like a workbook, but is not one. If it is text, name it .csv."));
    return named.value_or(TableFormat::Csv);
}

/// A workbook is read out of order, so one inside an archive is unpacked first.
Result<std::unique_ptr<TableReader>> openPackedXlsx(const Source &bytes, const QString &sheet, Reading &reading)
{
    const auto file = std::make_shared<QTemporaryFile>();
    if (!file->open())
        return writeFailure(*file);
    TRY(readParts(bytes, npos, [&](std::string_view part) {
        return reading.reached(0).and_then([&] { return writeBytes(*file, part); });
    }));
    if (!file->flush())
        return writeFailure(*file);
    QMap<QString, Source> parts = TRY(zipSources(file->fileName()));
    for (Source &part : parts)
        part = [file, part] { return part(); }; // Keeps the file for as long as a part is in use.
    return openXlsx(parts, sheet, reading);
}

} // namespace

Result<std::unique_ptr<TableReader>> openTable(const QString &path, const TableOptions &options, Reading &reading)
{
    const std::optional<Content> content = TRY(findContent(path));
    if (!content)
        return fail(Tr::tr("The archive holds no CSV, XML or XLSX file."));
    const TableFormat format = TRY(formatOfContent(*content));
    if (format == TableFormat::Csv)
        return openCsv(content->bytes, options, suffixOf(content->name) == u"tsv" ? '\t' : ',', reading);
    if (format == TableFormat::Xml)
        return openXml(content->bytes, options, reading);
    if (content->isPacked)
        return openPackedXlsx(content->bytes, options.sheet, reading);
    return openXlsx(TRY(zipSources(path)), options.sheet, reading);
}

} // namespace tables

std::optional<TableFormat> formatOfName(const QString &fileName)
{
    const QString suffix = tables::suffixOf(fileName);
    if (isArchiveName(fileName))
        return formatOfName(fileName.chopped(suffix.size() + 1));
    if (suffix == u"csv" || suffix == u"tsv" || suffix == u"txt")
        return TableFormat::Csv;
    if (suffix == u"xml")
        return TableFormat::Xml;
    if (suffix == u"xlsx" || suffix == u"xlsm")
        return TableFormat::Xlsx;
    return std::nullopt;
}

bool isArchiveName(const QString &fileName)
{
    const QString suffix = tables::suffixOf(fileName);
    return suffix == u"gz" || suffix == u"zip";
}

Result<std::optional<TableFormat>> formatOfFile(const QString &path)
{
    const std::optional<tables::Content> content = TRY(tables::findContent(path));
    if (!content)
        return std::nullopt;
    return TRY(tables::formatOfContent(*content));
}

} // namespace quayside
