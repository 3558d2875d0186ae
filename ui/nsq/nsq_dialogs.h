#pragma once

#include "core/nsq/cluster/administration.h"
#include "ui/widgets/page.h"

namespace quayside::ui {

// None of these blocks. The page tells what came of each.

void askToConnectNsq(Page &page);
/// `topic` is only a suggestion. `node` is empty for the whole cluster.
void askToCreate(Page &page, const QString &topic, const QString &node);
void askToPublish(Page &page, const QString &topic);
/// Asks first if it loses messages, of which there are `messagesAtStake`.
void requestChange(Page &page, const nsq::Change &change, qint64 messagesAtStake);

} // namespace quayside::ui
