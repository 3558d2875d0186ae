#include "core/operations/nsq/nsq_checks.h"

#include "core/nsq/client/connection.h"
#include "core/nsq/cluster/taking_snapshots.h"

namespace quayside {
namespace {

Result<> shakeHands(const nsq::ClusterSettings &cluster, const nsq::Node &node)
{
    std::optional<Result<>> outcome;
    const nsq::Connection connection(
        cluster, node,
        {.onReady = [&] { outcome.emplace(); }, .onEnded = [&](const Error &error) { outcome = Failure(error); }});
    nsq::runLoopUntil([&] { return outcome.has_value(); });
    return *outcome;
}

} // namespace

Result<QString> checkNsq(const nsq::ClusterSettings &cluster)
{
    const nsq::Snapshot snapshot = nsq::takeSnapshot(cluster, {}, {});
    QStringList faults = nsq::Listing{.lookupds = snapshot.lookupds}.errors();
    QStringList findings{Tr::tr("Connected to %n nsqd.", nullptr, int(snapshot.nodes.size()))};
    for (const nsq::NodeStatus &status : snapshot.nodes) {
        // Jobs need only the TCP port.
        if (const Result<> greeted = shakeHands(cluster, status.node); !greeted)
            faults << greeted.error().message;
        else if (!status.error.isEmpty())
            findings << Tr::tr("%1 cannot be monitored. %2").arg(status.node.name(), status.error);
    }
    if (!faults.isEmpty())
        return fail(faults.join(u' '), ErrorKind::Unreachable);
    return findings.join(u' ');
}

} // namespace quayside
