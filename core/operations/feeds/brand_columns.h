#pragma once

#include "core/operations/feeds/feed_actions.h"

#include <QJsonArray>

namespace quayside {

/// How a delivered file's headings fit the columns that its brand's script expects.
struct ColumnFit
{
    QString brand;
    StagedFile file;
    /// The brand's. If it names no columns, they are those of the last file that was imported.
    TableOptions options;
    QStringList headings;
    QStringList missing; ///< The columns that no heading fits.
};

Result<ColumnFit> fitColumns(Workspace &workspace, ImportId id, const CancelToken &cancel);
Result<> setBrandColumns(Workspace &workspace, const QString &brand, const QList<ColumnSpec> &columns);

/// As the settings spell them.
QJsonArray jsonOfColumns(const QList<ColumnSpec> &columns);

} // namespace quayside
