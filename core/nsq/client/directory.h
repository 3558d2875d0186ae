#pragma once

#include "core/nsq/nsq_settings.h"
#include "core/nsq/threads.h"

#include <QTimer>

namespace quayside::nsq {

struct ListedNode
{
    Node node;
    bool isDirect = false; ///< Named in the settings.
    QStringList topics;    ///< As far as a lookupd knows, without those that are tombstoned there.
};

struct LookupdStatus
{
    QUrl url;
    QString error;

    QString name() const { return url.authority().section(u'@', -1); }
};

/// The nodes of the settings, then those of every lookupd.
struct Listing
{
    QList<ListedNode> nodes;
    QList<LookupdStatus> lookupds;

    /// One sentence for each lookupd that failed.
    QStringList errors() const;
    bool isBlind() const { return !lookupds.isEmpty() && errors().size() == lookupds.size(); }
    QList<Node> all() const;
    /// Where a consumer of the topic should be. While no lookupd answers, that could be anywhere.
    QList<Node> holding(const QString &topic) const;
};

/// Lookupds share nothing, so it asks each. `remembered` nodes are listed even if none of them does. Blocks.
Listing listNodes(const ClusterSettings &settings, const CancelToken &cancel, const QList<Node> &remembered = {});

/// Keeps a listing fresh. While a lookupd is down, the nodes that were known stay.
class Directory : public QObject
{
public:
    Directory(ClusterSettings settings, std::function<void(const Listing &)> onListed);

private:
    void refresh();
    void take(Listing listing);

    const ClusterSettings m_settings;
    const std::function<void(const Listing &)> m_onListed;
    Listing m_last;
    QTimer m_timer;
    Background m_background;
};

} // namespace quayside::nsq
