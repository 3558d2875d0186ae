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
    /// Rows that the upload has but `cleanPath` lacks; they never count as removed. An empty key stands for one that
    /// could not be read: that row may be any, so then none counts as removed.
    QList<QByteArray> setAsideKeys;
    QString changesPath;
    QString nextBaselinePath; ///< Written and synced: the baseline to keep if the import succeeds.
};

struct ChangeCounts
{
    qint64 added = 0;
    qint64 changed = 0;
    qint64 removed = 0;
    qint64 repeatedKeys = 0; ///< Keys that more than one row has. The last of those rows counts.
    QStringList repeatedKeySample;
    qint64 removalsWithheld = 0; ///< Rows that a full upload lacks, but that one with an unreadable key may be.
};

/// Writes the rows that were added, changed and removed since the baseline. Blocks.
Result<ChangeCounts> findChanges(const Comparison &comparison, const CancelToken &cancel);

} // namespace quayside
