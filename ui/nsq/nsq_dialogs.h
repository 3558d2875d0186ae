#pragma once

#include "core/nsq/cluster/administration.h"
#include "ui/widgets/page.h"

namespace quayside::ui {

// None of these blocks. The page tells what came of each.

void askToConnectNsq(Page &page);
/// `topic` is only a suggestion. `node` is empty for the whole cluster.
void askToCreate(Page &page, const QString &topic, const QString &node);
void askToPublish(Page &page, const QString &topic);

/// The messages that a change would lose.
struct Stake
{
    qint64 counted = 0;
    bool isWhole = true; ///< False if a node that may hold more does not answer.
};

/// Asks first if it loses messages.
void requestChange(Page &page, const nsq::Change &change, Stake stake);

} // namespace quayside::ui
