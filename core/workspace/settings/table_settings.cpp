#include "core/tables/io/text_source.h"
#include "core/workspace/settings/readers.h"

namespace quayside {
namespace {

void readConvention(Section &section, Convention &convention)
{
    section.choose("decimal_mark", convention.decimalMark, DecimalMarkNames);
    section.choose("date_order", convention.dateOrder, DateOrderNames);
}

Result<char> parseDelimiter(const QString &text)
{
    if (text.size() != 1 || text[0].unicode() > 127 || u"\"\r\n"_s.contains(text))
        return fail(Tr::tr("It must be one character, such as \";\" or \"\\t\"."));
    return text[0].toLatin1();
}

} // namespace

void readTableOptions(Section &section, TableOptions &options)
{
    section.read("record", options.record);
    section.read("sheet", options.sheet);
    section.parse("encoding", options.encoding,
                  [](const QString &name) { return tables::checkEncoding(name).transform([&] { return name; }); });
    section.parse("delimiter", options.delimiter, parseDelimiter);
    int headerRow = 0;
    section.read("header_row", headerRow, 1, 10'000);
    if (headerRow > 0)
        options.headerRow = headerRow;
    readConvention(section, options.convention);
    section.readShare("bad_rows", options.badRowShare);

    if (section.has("columns"))
        options.columns.clear();
    const auto hasColumn = [&](const QString &name) {
        return std::ranges::any_of(options.columns, [&](const ColumnSpec &column) {
            return column.name.compare(name, Qt::CaseInsensitive) == 0;
        });
    };
    section.listOfTables("columns", [&](Section &entry) {
        ColumnSpec column;
        entry.require("name");
        entry.read("name", column.name);
        entry.read("from", column.from);
        entry.choose("type", column.type, ColumnTypeNames);
        entry.read("required", column.required);
        readConvention(entry, column.convention);
        if (hasColumn(column.name))
            entry.refuse("name", Tr::tr("Two columns are called \"%1\".").arg(column.name));
        options.columns << column;
    });

    section.read("key", options.key);
    if (!options.key.isEmpty() && !options.columns.isEmpty() && !hasColumn(options.key))
        section.refuse("key", Tr::tr("\"%1\" is not the name of one of the columns.").arg(options.key));
}

} // namespace quayside
