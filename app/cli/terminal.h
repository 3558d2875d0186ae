#pragma once

#include "core/base/clock.h"
#include "core/base/result.h"

namespace quayside::cli {

/// A line of data, on stdout.
void print(const QByteArray &line);
/// For people. Control characters in it are shown, and cannot steer the terminal.
void print(const QString &text);
/// In columns, with the first row as their headings. Each cell is cut to one line.
void printTable(const QList<QStringList> &rows);
/// A message, on stderr.
void say(const QString &text);

/// Stops a little past `limit`.
Result<QByteArray> readInput(qsizetype limit);

QString localTimeText(std::optional<Instant> time);

} // namespace quayside::cli
