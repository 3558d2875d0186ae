#include "core/alerts/queue_watch.h"
#include "core/net/http_client.h"
#include "core/workspace/settings/readers.h"

namespace quayside {
namespace {

Result<QUrl> parseMailUrl(const QString &text)
{
    QUrl url(text);
    if (url.host().isEmpty() || (url.scheme() != u"smtp" && url.scheme() != u"smtps"))
        return fail(Tr::tr("It must be an smtp:// or smtps:// URL."));
    return url;
}

} // namespace

void readMail(Section &root, Settings &settings)
{
    root.table("mail", [&](Section &section) {
        MailSettings &mail = settings.mail.emplace();
        section.require("url");
        section.require("from");
        section.parse("url", mail.server.url, parseMailUrl);
        mail.server.password = Secret::literal(mail.server.url.password());
        mail.server.url.setPassword({});
        section.read("password", mail.server.password);
        section.readPath("ca_file", mail.server.caFile);
        section.parse("from", mail.from, MailAddress::parse);

        settings.policies.add({.name = MailQueue, .attempts = 12, .timeout = 5min});
        settings.handlers.insert(MailQueue, mail);
    });
}

void readAlerts(Section &root, Settings &settings)
{
    root.table("alerts", [&](Section &section) {
        AlertSettings &alerts = settings.alerts;
        section.read("to", alerts.to);
        for (const QString &address : alerts.to) {
            if (const Result<MailAddress> parsed = MailAddress::parse(address); !parsed)
                section.refuse("to", parsed.error().message);
        }
        if (!alerts.to.isEmpty() && !settings.mail)
            section.refuse("to", Tr::tr("It needs the [mail] settings."));
        readQueueName(section, "queue", settings, alerts.queue);

        section.read("low_space_mib", alerts.lowSpaceMiB, 1, std::numeric_limits<int>::max());

        section.read("heartbeat", alerts.heartbeat);
        if (QUrl url; alerts.heartbeat.isLiteral())
            section.parse("heartbeat", url, parseHttpUrl);
        if (alerts.heartbeat.isSet() && !settings.policies.contains(HeartbeatQueue)) {
            settings.policies.add({.name = HeartbeatQueue, .attempts = 2, .timeout = 20s});
            settings.featureQueues << HeartbeatQueue;
        }
    });
}

} // namespace quayside
