#pragma once

#include "core/feeds/imports/imports.h"

namespace quayside {

/// Empty unless the file is a full upload that has lost too much of the last one, which had `before` rows.
inline QString lossOfRows(const Brand &brand, const Import &import, qint64 before)
{
    if (import.type != UploadType::Full)
        return {};
    if (import.figures.rows == 0)
        return Tr::tr("This full upload has no rows.");
    const qint64 rows = *import.figures.rows + import.figures.badRows;
    if (before == 0 || double(before - rows) / double(before) <= brand.largestLoss)
        return {};
    return Tr::tr("This full upload has %n row(s), %1% fewer than the %2 of the last one.", nullptr, int(rows))
        .arg((before - rows) * 100 / before)
        .arg(before);
}

/// Why a converted file needs an operator's decision before the script may have it, if it does. One release overrules
/// every reason, so all are given.
inline std::optional<QString> reasonToHold(const Brand &brand, const Import &import, std::optional<qint64> lastFullRows,
                                           const QStringList &newlyMissingColumns)
{
    QStringList reasons{lossOfRows(brand, import, lastFullRows.value_or(0))};
    reasons.removeAll(QString());
    if (!newlyMissingColumns.isEmpty()) {
        reasons << Tr::tr(
                       "This file lacks what earlier ones had, so the script would get it empty: %1. If a column was "
                       "renamed, match it first.")
                       .arg(newlyMissingColumns.join(u", "_s));
    }
    if (import.isApproved || reasons.isEmpty())
        return std::nullopt;
    return (reasons << Tr::tr("Release it if that is right, or cancel it.")).join(u' ');
}

} // namespace quayside
