#pragma once

#include "core/base/clock.h"

#include <QDir>

namespace quayside {

/// What a restore has turned back.
struct Restored
{
    /// What the backup's own workspace has that the backup lacks.
    struct Since
    {
        QString folder;
        qint64 jobs = 0;
        qint64 imports = 0;
        QStringList suppressed;
    };

    Instant madeAt;
    std::optional<Since> since; ///< Nothing if that workspace is gone or cannot be read.

    QString describe() const;
};

/// Unpacks a backup into the folder, with everything paused. Refused if that would replace any file.
Result<Restored> restore(const QString &archivePath, const QDir &folder);

} // namespace quayside
