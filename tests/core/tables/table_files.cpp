#include "tests/core/tables/table_files.h"

#include <zlib.h>

namespace quayside::test {
namespace {

QByteArray deflated(const QByteArray &content)
{
    // qCompress() puts a length and a zlib header before the data, and a checksum after it.
    return content.isEmpty() ? QByteArray("\x03\x00", 2) : qCompress(content, 1).mid(6).chopped(4);
}

template <typename... Numbers>
QByteArray littleEndian(Numbers... numbers)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    (stream << ... << numbers);
    return bytes;
}

quint32 checksumOf(const QByteArray &content)
{
    return crc32_z(0, reinterpret_cast<const Bytef *>(content.data()), content.size());
}

QByteArray relationship(const QByteArray &id, const QByteArray &type, const QByteArray &target)
{
    return "<Relationship Id='" + id + "' Type='urn:relationships/" + type + "' Target='" + target + "'/>";
}

} // namespace

QByteArray gzipped(const QByteArray &content)
{
    return QByteArray::fromHex("1f8b08000000000000ff") + deflated(content)
           + littleEndian(checksumOf(content), quint32(content.size()));
}

QByteArray zipped(const Entries &entries)
{
    const QByteArray versionFlagsMethodTime = QByteArray::fromHex("1400 0800 0800 00002100");
    QByteArray archive;
    QByteArray directory;
    for (const auto &[name, content] : entries) {
        const QByteArray data = deflated(content);
        const QByteArray sizes = littleEndian(checksumOf(content), quint32(data.size()), quint32(content.size()));
        const QByteArray nameSize = littleEndian(quint16(name.size()), quint16(0));
        directory += "PK\x01\x02" + littleEndian(quint16(20)) + versionFlagsMethodTime + sizes + nameSize
                     + QByteArray(10, 0) + littleEndian(quint32(archive.size())) + name;
        archive += "PK\x03\x04" + versionFlagsMethodTime + QByteArray(12, 0) + nameSize + name + data + sizes;
    }
    const auto count = quint16(entries.size());
    return archive + directory + "PK\x05\x06"
           + littleEndian(quint32(0), count, count, quint32(directory.size()), quint32(archive.size()), quint16(0));
}

Entries TestWorkbook::parts() const
{
    QByteArray codes;
    QByteArray styles = "<xf numFmtId='0'/>";
    int nextId = 164;
    for (const QByteArray &format : formats) {
        const bool isBuiltIn = format.toInt() > 0;
        const QByteArray id = isBuiltIn ? format : QByteArray::number(nextId++);
        if (!isBuiltIn)
            codes += "<numFmt numFmtId='" + id + "' formatCode='" + format + "'/>";
        styles += "<xf numFmtId='" + id + "'/>";
    }
    const auto relationships = [](const QByteArray &all) { return "<Relationships>" + all + "</Relationships>"; };
    return {
        {"[Content_Types].xml", "<Types/>"},
        {"_rels/.rels", relationships(relationship("book", "officeDocument", "xl/workbook.xml"))},
        {"xl/workbook.xml", "<workbook><workbookPr " + properties + "/><sheets>" + sheets + "</sheets></workbook>"},
        {"xl/_rels/workbook.xml.rels", relationships(relationship("main", "worksheet", "worksheets/main.xml")
                                                     + relationship("notes", "worksheet", "/xl/worksheets/Notes.xml")
                                                     + relationship("chart", "chartsheet", "chart.xml")
                                                     + relationship("texts", "sharedStrings", "texts.xml"))},
        {"xl/worksheets/main.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"},
        {"xl/worksheets/notes.xml", "<x:worksheet><x:sheetData><x:row><x:c t='str'><x:v>Read me</x:v></x:c></x:row>"
                                    "</x:sheetData></x:worksheet>"},
        {"xl/texts.xml", "<sst>" + strings + "</sst>"},
        {"xl/styles.xml", "<styleSheet><numFmts>" + codes + "</numFmts><cellXfs>" + styles + "</cellXfs></styleSheet>"},
    };
}

Converted convert(const QString &name, const QByteArray &content, const TableOptions &options, size_t pieceBytes)
{
    const QTemporaryDir folder;
    const Conversion conversion{.path = folder.filePath(name),
                                .displayName = name,
                                .options = options,
                                .badRowsPath = folder.filePath("report"),
                                .pieceBytes = pieceBytes};
    writeFile(conversion.path, content);
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    const Result<ConversionSummary> summary = convertTable(conversion, out, CancelToken());
    return {
        .csv = out.data(),
        .error = summary ? QString() : summary.error().message,
        .summary = summary.value_or(ConversionSummary()),
        .report = QFile::exists(conversion.badRowsPath) ? readFile(conversion.badRowsPath).mid(3) : QByteArray(),
    };
}

} // namespace quayside::test
