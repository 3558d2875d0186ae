#pragma once

#include "core/base/cancel_token.h"
#include "core/nsq/nsq_settings.h"

namespace quayside::nsq {

enum class Verb { Create, Pause, Unpause, Empty, Delete };

/// As in nsqd's own paths.
inline constexpr auto VerbNames = namesFor<Verb>("create", "pause", "unpause", "empty", "delete");

struct Change
{
    Verb verb = Verb::Create;
    QString topic;
    QString channel; ///< Empty for the topic itself.
    QString node;    ///< Empty for the whole cluster.

    bool losesMessages() const { return verb == Verb::Empty || verb == Verb::Delete; }
    /// Such as "orders/billing on 10.0.0.7:4150".
    QString subject() const;
};

struct ChangeReport
{
    int changedNodes = 0;
    QStringList failures; ///< A sentence for each server that did not follow. The others did.
};

/// Tells every lookupd and every node that it concerns. A topic that is deleted on one node only is tombstoned there
/// first, so that its consumers do not bring it back. Fails only if nothing was tried or found. Blocks.
Result<ChangeReport> applyChange(const ClusterSettings &settings, const QList<Node> &remembered, const Change &change,
                                 const CancelToken &cancel);

} // namespace quayside::nsq
