#pragma once

// How a cluster's figures read in tables.

#include "core/nsq/cluster/snapshot.h"
#include "ui/widgets/table_model.h"

namespace quayside::ui {

QList<Column> topicColumns();
/// Each topic of `readings` is followed by its channels. Keys are their names.
QList<TableRow> topicRows(const QList<nsq::Reading> &readings, const QString &search);

QList<Column> perNodeColumns();
TableRow perNodeRow(const nsq::Reading &reading, const nsq::Snapshot &snapshot);

QList<Column> clientColumns();
QList<TableRow> clientRows(const nsq::Reading &channel);

QList<Column> serverColumns();
QList<TableRow> serverRows(const nsq::Snapshot &snapshot);

/// The start of a message, on one line.
Cell bodyCell(const QByteArray &body);

} // namespace quayside::ui
