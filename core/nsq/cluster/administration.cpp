#include "core/nsq/cluster/administration.h"

#include "core/nsq/client/directory.h"
#include "core/nsq/client/http_api.h"
#include "core/nsq/cluster/taking_snapshots.h"

namespace quayside::nsq {
namespace {

Call callFor(const QUrl &server, const Change &change)
{
    Call call{server,
              (change.channel.isEmpty() ? u"/topic/"_s : u"/channel/"_s) + VerbNames.of(change.verb),
              {{u"topic"_s, change.topic}},
              Call::Method::Post};
    if (!change.channel.isEmpty())
        call.parameters.emplaceBack(u"channel"_s, change.channel);
    return call;
}

std::optional<Call> lookupdCallFor(const QUrl &lookupd, const Change &change, const QList<Node> &nodes)
{
    if (change.node.isEmpty() && (change.verb == Verb::Create || change.verb == Verb::Delete))
        return callFor(lookupd, change);
    if (change.verb != Verb::Delete || !change.channel.isEmpty())
        return std::nullopt;
    const QString node = nodes.first().host + u':' + QString::number(nodes.first().http.port());
    return Call{lookupd, u"/topic/tombstone"_s, {{u"topic"_s, change.topic}, {u"node"_s, node}}, Call::Method::Post};
}

/// Returns how many servers made the change. One that does not have the topic or channel has not failed.
int tellAll(const ClusterSettings &settings, const QList<Call> &calls, const QStringList &names, QStringList &failures,
            const CancelToken &cancel)
{
    int changed = 0;
    auto name = names.begin();
    for (const Result<QJsonObject> &answer : callAll(settings, calls, cancel)) {
        changed += answer.has_value();
        if (!answer && answer.error().kind == ErrorKind::Unreachable)
            failures << u"%1: %2"_s.arg(*name, answer.error().message);
        ++name;
    }
    return changed;
}

int tellNodes(const ClusterSettings &settings, const QList<Node> &nodes, const Change &change, QStringList &failures,
              const CancelToken &cancel)
{
    QList<Call> calls;
    QStringList names;
    for (const Node &node : nodes) {
        calls << callFor(node.http, change);
        names << u"nsqd "_s + node.name();
    }
    return tellAll(settings, calls, names, failures, cancel);
}

/// A tail that is the last channel of its topic would take each new message for good, until it noticed.
void dismissLoneTails(const ClusterSettings &settings, const QList<Node> &nodes, const QString &topic,
                      QStringList &failures, const CancelToken &cancel)
{
    const Snapshot snapshot = takeSnapshotOfNodes(settings, nodes, topic, cancel);
    const QList<Node> keepers = snapshot.nodesThatKeepCopies();
    for (const Node &node : nodes) {
        for (const Reading &reading : snapshot.readings) {
            if (reading.isTail() && reading.node == node.name() && !keepers.contains(node))
                tellNodes(settings, {node}, {Verb::Delete, topic, reading.channel}, failures, cancel);
        }
    }
}

} // namespace

QString Change::subject() const
{
    const QString name = nameOf(topic, channel);
    return node.isEmpty() ? name : Tr::tr("%1 on %2").arg(name, node);
}

Result<ChangeReport> applyChange(const ClusterSettings &settings, const QList<Node> &remembered, const Change &change,
                                 const CancelToken &cancel)
{
    TRY(checkName(change.topic));
    if (!change.channel.isEmpty())
        TRY(checkName(change.channel));
    const Listing listing = listNodes(settings, cancel, remembered);
    QList<Node> nodes = listing.all();
    nodes.removeIf([&](const Node &node) { return !change.node.isEmpty() && node.name() != change.node; });
    if (nodes.isEmpty())
        return fail((listing.errors() << Tr::tr("No such nsqd is known.")).join(u' '), ErrorKind::Unreachable);

    // Lookupds go first, or a node would take a deleted channel from them again.
    ChangeReport report{.failures = listing.errors()};
    QList<Call> calls;
    QStringList names;
    for (const LookupdStatus &lookupd : listing.lookupds) {
        if (const auto call = lookupdCallFor(lookupd.url, change, nodes); call && lookupd.error.isEmpty()) {
            calls << *call;
            names << u"nsqlookupd "_s + lookupd.name();
        }
    }
    const int changedLookupds = tellAll(settings, calls, names, report.failures, cancel);

    if (change.verb == Verb::Create && !change.channel.isEmpty())
        tellNodes(settings, nodes, {Verb::Create, change.topic}, report.failures, cancel);
    report.changedNodes = tellNodes(settings, nodes, change, report.failures, cancel);
    if (change.verb == Verb::Delete && !change.channel.isEmpty())
        dismissLoneTails(settings, nodes, change.topic, report.failures, cancel);
    report.failures.removeDuplicates();
    if (report.changedNodes + changedLookupds == 0 && report.failures.isEmpty())
        return fail(Tr::tr("No nsqd has %1.").arg(change.subject()));
    return report;
}

} // namespace quayside::nsq
