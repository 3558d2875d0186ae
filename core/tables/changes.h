#pragma once

#include "core/base/cancel_token.h"

#include <QList>

namespace quayside {

struct Comparison
{
    QString cleanPath;    ///< The upload, as clean CSV.
    QString baselinePath; ///< An earlier comparison's `nextBaselinePath`, or empty for the first. Only read.
    QString key;
    bool full = false;
    QList<QByteArray> setAsideKeys; ///< Rows that the upload has but `cleanPath` lacks; they never count as removed.
    QString changesPath;
    QString nextBaselinePath; ///< Written and synced: the baseline to keep if the import succeeds.
};

struct ChangeCounts
{
    qint64 added = 0;
    qint64 changed = 0;
    qint64 removed = 0;
    qint64 repeatedKeys = 0;
    QStringList repeatedKeySample;
};

/// Writes the rows that were added, changed and removed since the baseline. Blocks.
Result<ChangeCounts> findChanges(const Comparison &comparison, const CancelToken &cancel);

} // namespace quayside
