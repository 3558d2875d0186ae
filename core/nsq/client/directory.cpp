#include "core/nsq/client/directory.h"

#include "core/base/lists.h"
#include "core/nsq/client/http_api.h"

#include <QJsonArray>

namespace quayside::nsq {
namespace {

constexpr auto LookupInterval = 2s;

ListedNode &entryFor(QList<ListedNode> &nodes, const Node &node)
{
    const auto found = std::ranges::find(nodes, node.name(), [](const ListedNode &each) { return each.node.name(); });
    return found != nodes.end() ? *found : nodes.emplaceBack(ListedNode{node});
}

void addProducer(QList<ListedNode> &nodes, const QJsonObject &producer)
{
    Node node{producer[u"broadcast_address"].toString().toLower(), producer[u"tcp_port"].toInt()};
    node.http.setScheme(u"http"_s);
    node.http.setHost(node.host);
    node.http.setPort(producer[u"http_port"].toInt());

    ListedNode &entry = entryFor(nodes, node);
    if (entry.node.http == Node::parse(node.name()).value_or(Node()).http)
        entry.node.http = node.http; // The lookupd knows what the settings had left to be assumed.
    const QJsonArray topics = producer[u"topics"].toArray();
    const QJsonArray tombstones = producer[u"tombstones"].toArray();
    for (qsizetype i = 0; i < topics.size(); ++i) {
        if (!tombstones[i].toBool())
            entry.topics << topics[i].toString();
    }
}

} // namespace

QStringList Listing::errors() const
{
    QStringList errors;
    for (const LookupdStatus &lookupd : lookupds) {
        if (!lookupd.error.isEmpty())
            errors << Tr::tr("nsqlookupd %1: %2").arg(lookupd.name(), lookupd.error);
    }
    return errors;
}

QList<Node> Listing::all() const
{
    return transformed(nodes, &ListedNode::node);
}

QList<Node> Listing::holding(const QString &topic) const
{
    if (isBlind())
        return all();
    QList<Node> holders;
    for (const ListedNode &listed : nodes) {
        if (listed.isDirect || listed.topics.contains(topic))
            holders << listed.node;
    }
    return holders;
}

Listing listNodes(const ClusterSettings &settings, const CancelToken &cancel, const QList<Node> &remembered)
{
    Listing listing;
    for (const Node &node : settings.nsqd)
        entryFor(listing.nodes, node).isDirect = true;
    const qsizetype direct = listing.nodes.size();
    QList<Call> calls;
    for (const QUrl &url : settings.lookupd)
        calls << Call{url, u"/nodes"_s};
    for (const Result<QJsonObject> &answer : callAll(settings, calls, cancel)) {
        listing.lookupds << LookupdStatus{settings.lookupd[listing.lookupds.size()],
                                          answer ? QString() : answer.error().message};
        for (const QJsonValue producer : answer.value_or(QJsonObject()).value(u"producers").toArray())
            addProducer(listing.nodes, producer.toObject());
    }
    for (const Node &node : remembered)
        entryFor(listing.nodes, node);
    // A lookupd lists them in a new order each time.
    std::ranges::sort(listing.nodes.begin() + direct, listing.nodes.end(), {},
                      [](const ListedNode &each) { return each.node.name(); });
    return listing;
}

Directory::Directory(ClusterSettings settings, std::function<void(const Listing &)> onListed)
    : m_settings(std::move(settings)), m_onListed(std::move(onListed))
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Directory::refresh);
    refresh();
}

void Directory::refresh()
{
    m_background.run([this] { return listNodes(m_settings, m_background.cancelToken()); },
                     [this](Listing listing) { take(std::move(listing)); });
}

void Directory::take(Listing listing)
{
    if (!listing.errors().isEmpty()) {
        for (const ListedNode &known : std::as_const(m_last.nodes)) {
            if (ListedNode &entry = entryFor(listing.nodes, known.node); entry.topics.isEmpty())
                entry.topics = known.topics;
        }
    }
    m_last = std::move(listing);
    if (!m_settings.lookupd.isEmpty())
        m_timer.start(LookupInterval);
    m_onListed(m_last);
}

} // namespace quayside::nsq
