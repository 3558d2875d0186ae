#pragma once

#include "core/feeds/imports/imports.h"
#include "core/operations/feeds/servers.h"

namespace quayside {

/// Queues a poll of the brand, or with an empty id of each that is not paused. Returns how many.
Result<int> pollNow(Workspace &workspace, const QString &brand);

struct Upload
{
    QString name;
    qint64 size = 0;
    std::optional<UploadType> type; ///< Nothing if it would go to `ignore`.
};

/// What a poll would take once it has settled. Nothing if the folder is missing. Changes nothing on the server.
Result<std::optional<QList<Upload>>> listUploads(Workspace &workspace, const Brand &brand);

/// Imports a copy of a local file as if the brand had uploaded it.
Result<JobId> dropFile(Workspace &workspace, const QString &brand, const QString &path);

struct Reimport
{
    std::optional<JobId> job;
    QString question; ///< If there is no job: what the operator must confirm.
};

/// Imports a copy of a past file, as a new one.
Result<Reimport> importAgain(Workspace &workspace, ImportId id, bool isConfirmed);

struct Original
{
    Brand brand;
    StagedFile file;
};

// Both fetch a past file from the server.
Result<Original> fetchOriginal(Workspace &workspace, ImportId id, const CancelToken &cancel);
Result<TablePreview> previewFile(Workspace &workspace, ImportId id, const CancelToken &cancel);

/// For files that come from now on. It is written to the settings.
Result<> setBrandPriority(Workspace &workspace, const QString &brand, Priority priority);

} // namespace quayside
