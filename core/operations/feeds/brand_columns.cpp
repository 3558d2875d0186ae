#include "core/operations/feeds/brand_columns.h"

#include "core/operations/settings/settings_edit.h"

namespace quayside {
namespace {

QJsonObject jsonOfColumn(const ColumnSpec &column)
{
    QJsonObject json{{u"name"_s, column.name}};
    if (!column.from.isEmpty())
        json[u"from"] = QJsonArray::fromStringList(column.from);
    if (column.type != ColumnType::Text)
        json[u"type"] = ColumnTypeNames.of(column.type);
    if (column.convention.decimalMark)
        json[u"decimal_mark"] = DecimalMarkNames.of(*column.convention.decimalMark);
    if (column.convention.dateOrder)
        json[u"date_order"] = DateOrderNames.of(*column.convention.dateOrder);
    if (column.required)
        json[u"required"] = true;
    return json;
}

/// The header that the file gives with just these columns. With none, it has all of the file's.
Result<QStringList> headerWith(const StagedFile &file, TableOptions options, const QList<ColumnSpec> &columns)
{
    options.columns = columns;
    options.key.clear();
    const TablePreview preview = TRY(previewTable({file.path, file.name, options}, 1, {}));
    if (preview.clean.isEmpty())
        return fail(preview.problem);
    return preview.clean.first();
}

Result<QList<ColumnSpec>> columnsOfLastImport(Workspace &workspace, const Brand &brand, const CancelToken &cancel)
{
    const auto last = TRY(workspace.store().read([&](Database &db) { return lastImported(db, brand.storedAs); }));
    if (!last)
        return fail(Tr::tr("%1 names no columns, and has no imported file to compare this one with.").arg(brand.name));
    const Original original = TRY(fetchOriginal(workspace, last->id, cancel));
    QList<ColumnSpec> columns;
    for (const QString &heading : TRY(headerWith(original.file, brand.table, {})))
        columns << ColumnSpec{heading};
    return columns;
}

} // namespace

Result<ColumnFit> fitColumns(Workspace &workspace, ImportId id, const CancelToken &cancel)
{
    const Original original = TRY(fetchOriginal(workspace, id, cancel));
    ColumnFit fit{original.brand.id, original.file, original.brand.table};
    fit.headings = TRY(headerWith(fit.file, fit.options, {}));
    if (fit.options.columns.isEmpty())
        fit.options.columns = TRY(columnsOfLastImport(workspace, original.brand, cancel));
    for (const ColumnSpec &column : std::as_const(fit.options.columns)) {
        TRY(cancel.check());
        if (fit.headings.contains(column.name))
            continue;
        // Beyond the plain case, only the reader knows which headings fit.
        if (!headerWith(fit.file, fit.options, {{column.name, column.from}}))
            fit.missing << column.name;
    }
    return fit;
}

Result<> setBrandColumns(Workspace &workspace, const QString &brand, const QList<ColumnSpec> &columns)
{
    TRY(workspace.settings()->brand(brand));
    return saveSettings(workspace, {{u"brands"_s, brand}, {{u"columns"_s, jsonOfColumns(columns)}}});
}

QJsonArray jsonOfColumns(const QList<ColumnSpec> &columns)
{
    QJsonArray list;
    std::ranges::transform(columns, std::back_inserter(list), jsonOfColumn);
    return list;
}

} // namespace quayside
