#include "core/operations/nsq/nsq_actions.h"

#include "core/base/platform.h"
#include "core/jobs/audit.h"
#include "core/net/http_client.h"
#include "core/nsq/cluster/cluster_watch.h"
#include "core/operations/nsq/nsq_checks.h"
#include "core/operations/nsq/nsq_views.h"
#include "core/workspace/settings/settings_text.h"

namespace quayside {
namespace {

Result<> auditNsq(Workspace &workspace, const QString &action, const QString &subject)
{
    return workspace.store().write([&](Transaction &tx) { audit(tx, currentUserName(), u"nsq "_s + action, subject); });
}

} // namespace

Result<> connectNsq(Workspace &workspace, const QString &server)
{
    const bool isLookupd = server.contains(u"://"_s);
    nsq::ClusterSettings cluster;
    if (isLookupd)
        cluster.lookupd << TRY(parseHttpUrl(server));
    else
        cluster.nsqd << TRY(nsq::Node::parse(server));
    TRY(checkNsq(cluster));
    return workspace.editSettings([&](QByteArray text) {
        return withSettings(std::move(text), {u"nsq"_s}, {{isLookupd ? u"lookupd"_s : u"nsqd"_s, tomlList({server})}});
    });
}

Result<nsq::ChangeReport> changeNsq(Workspace &workspace, const nsq::Change &change)
{
    const nsq::ClusterSettings cluster = TRY(clusterOf(workspace));
    const QList<nsq::Node> remembered = TRY(nsq::rememberedNodes(workspace.store(), cluster));
    const QString verb = nsq::VerbNames.of(change.verb);
    TRY(auditNsq(workspace, verb, change.subject()));
    Result<nsq::ChangeReport> report = nsq::applyChange(cluster, remembered, change, {});
    if (const QString trouble = report ? report->failures.join(u' ') : report.error().message; !trouble.isEmpty())
        TRY(auditNsq(workspace, verb + u" failed"_s, change.subject() + u": "_s + trouble));
    return report;
}

Result<> forgetNsqNode(Workspace &workspace, const QString &node)
{
    return workspace.store().write([&](Transaction &tx) {
        nsq::forgetNode(tx, node);
        audit(tx, currentUserName(), u"nsq forget"_s, node);
    });
}

Result<qint64> publishStream(Workspace &workspace, const nsq::Destination &destination, const nsq::ReadMore &readMore)
{
    return nsq::publishLines(TRY(clusterOf(workspace)), destination, readMore);
}

Result<> publishMessage(Workspace &workspace, const nsq::Destination &destination, const QByteArray &body)
{
    TRY(nsq::publishBodies(TRY(clusterOf(workspace)), destination, {body}));
    return auditNsq(workspace, u"publish"_s, destination.topic);
}

Result<qint64> publishAgain(Workspace &workspace, const QString &topic, const QList<JobId> &jobs)
{
    QList<JobId> failed;
    QByteArrayList bodies;
    TRY(workspace.store().read([&](Database &db) {
        for (const JobId job : jobs) {
            if (const std::optional<nsq::FailedMessage> message = nsq::failedMessage(db, job)) {
                failed << job;
                bodies << message->body;
            }
        }
    }));
    const qint64 published = TRY(nsq::publishBodies(TRY(clusterOf(workspace)), {topic}, bodies));
    TRY(workspace.store().write([&](Transaction &tx) {
        nsq::notePublishedAgain(tx, failed);
        audit(tx, currentUserName(), u"nsq publish again"_s, topic, published);
    }));
    return published;
}

} // namespace quayside
