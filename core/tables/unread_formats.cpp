#include "core/tables/xlsx/xlsx_reader.h"
#include "core/tables/xml/xml_reader.h"

namespace quayside::tables {

Result<std::unique_ptr<TableReader>> openXlsx(const QMap<QString, Source> &, const QString &, Reading &)
{
    return fail(Tr::tr("Workbooks cannot be read yet."));
}

Result<std::unique_ptr<TableReader>> openXml(const Source &, const TableOptions &, Reading &)
{
    return fail(Tr::tr("XML cannot be read yet."));
}

} // namespace quayside::tables
