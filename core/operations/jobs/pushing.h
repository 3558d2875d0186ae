#pragma once

#include "core/workspace/workspace.h"

namespace quayside {

constexpr qsizetype LargestPush = qsizetype(2) << 30;

struct PushRequest
{
    QString queue;
    std::optional<Priority> priority; ///< Else the queue's.
    Duration delay = 0ms;
    QByteArray keyField;
    QByteArray laneField;
};

/// Pushes JSON lines, or the elements of one JSON array: all of them, or after an error none.
Result<Pushed> pushInput(Workspace &workspace, const PushRequest &request, QByteArray input);

struct Popped
{
    qint64 jobs = 0;
    QString error; ///< If the command failed.
};

/// Runs the command with up to `count` payloads on its stdin, unless none is waiting. It shares our output.
Result<Popped> popJobs(Workspace &workspace, const QString &queue, qint64 count, const QStringList &arguments);

} // namespace quayside
