#include "core/net/http_client.h"
#include "core/nsq/nsq_plan.h"
#include "core/workspace/settings/list_reader.h"
#include "core/workspace/settings/readers.h"

#include <ranges>

namespace quayside {
namespace {

Result<QString> parseNsqName(const QString &name)
{
    return nsq::checkName(name).transform([&] { return name; });
}

/// NSQ's own tools take these without a scheme.
Result<QUrl> parseNsqUrl(const QString &text)
{
    return parseHttpUrl(text.contains(u"://"_s) ? text : u"http://"_s + text);
}

void readServers(Section &section, nsq::ClusterSettings &cluster)
{
    cluster.nsqd = parseEach(section, "nsqd", nsq::Node::parse);
    cluster.lookupd = parseEach(section, "lookupd", parseNsqUrl);
    const QList<QUrl> http = parseEach(section, "nsqd_http", parseNsqUrl);
    if (http.size() == cluster.nsqd.size()) {
        for (auto &&[node, address] : std::views::zip(cluster.nsqd, http))
            node.http = address;
    } else if (!http.isEmpty()) {
        section.refuse("nsqd_http", Tr::tr("It must have one address for each in \"nsqd\", in the same order."));
    }
    if (!cluster.isSet() && !section.has("nsqd") && !section.has("lookupd"))
        section.refuse("nsqd", Tr::tr("Name at least one server, in \"nsqd\" or in \"lookupd\"."));
}

void readNsqSecurity(Section &section, nsq::ClusterSettings &cluster)
{
    section.readPath("ca_file", cluster.caFile);
    section.readPath("certificate_file", cluster.certificateFile);
    section.readPath("key_file", cluster.keyFile);
    // Nobody names a certificate or a secret and means clear text, unless they say so.
    cluster.tls = section.has("ca_file") || section.has("certificate_file") || section.has("auth");
    section.read("tls", cluster.tls);
    section.read("auth", cluster.auth);
    if (section.has("certificate_file") != section.has("key_file"))
        section.refuse("key_file", Tr::tr("\"certificate_file\" and \"key_file\" go together."));
}

void requireCluster(Section &section, const char *key, const Settings &settings)
{
    if (section.has(key) && !settings.nsq.cluster.isSet())
        section.refuse(key, Tr::tr("It needs a server in the [nsq] settings."));
}

void checkRoute(Section &section, const nsq::Subscription &subscription, const Settings &settings)
{
    const HandlerSettings handler = settings.handlers.value(subscription.queue);
    if (const auto *remote = std::get_if<nsq::RemoteQueue>(&handler); remote && remote->topic == subscription.topic)
        section.refuse("queue", Tr::tr("That queue sends its jobs to this same topic, so they would never end."));
    for (const nsq::Subscription &other : settings.nsq.subscriptions) {
        if (other.topic == subscription.topic && other.channel == subscription.channel) {
            section.refuse("channel", Tr::tr("The subscription \"%1\" reads it too, so each would get only some of "
                                             "the messages. Give this one a channel of its own.")
                                          .arg(other.name));
        }
    }
}

} // namespace

void readNsq(Section &root, Settings &settings)
{
    root.table("nsq", [&](Section &section) {
        nsq::ClusterSettings &cluster = settings.nsq.cluster;
        readServers(section, cluster);
        readNsqSecurity(section, cluster);
        section.read("machine", cluster.machine);
        section.read("deflate", cluster.deflate);
        section.read("heartbeat", cluster.heartbeat, 1s);
        section.read("max_message_size", cluster.largestMessage, 1, LargestPayload);
        section.read("sample_every", cluster.sampleEvery, 100ms);
        section.read("alert_after", cluster.alertAfter);
        section.read("alert_depth", cluster.alertDepth, 1, std::numeric_limits<int>::max());

        settings.policies.add({.name = nsq::SampleQueue, .attempts = 1, .timeout = 1min});
        settings.featureQueues << nsq::SampleQueue;
    });
}

void readSubscriptions(Section &root, Settings &settings)
{
    root.namedTables("subscriptions", [&](const QString &name, Section &section) {
        nsq::Subscription subscription{name};
        section.require("topic");
        section.require("queue");
        requireCluster(section, "topic", settings);
        section.parse("topic", subscription.topic, parseNsqName);
        section.parse("channel", subscription.channel, parseNsqName);
        readQueueName(section, "queue", settings, subscription.queue);
        section.choose("ack", subscription.ack, nsq::AckNames);
        section.parse("key", subscription.key, [](const QString &field) { return Result<QByteArray>(field.toUtf8()); });
        checkRoute(section, subscription, settings);
        settings.nsq.subscriptions << subscription;
    });
}

nsq::RemoteQueue readRemote(Section &queue, const Settings &settings)
{
    nsq::RemoteQueue remote;
    requireCluster(queue, "remote", settings);
    queue.parse("remote", remote.topic, parseNsqName);
    queue.read("resend_after", remote.resendAfter, 2s); // Signs of life come each second.
    if (queue.has("resend_after") && !queue.has("remote"))
        queue.refuse("resend_after", Tr::tr("It applies only to a queue with \"%1\".").arg(u"remote"_s));
    return remote;
}

} // namespace quayside
