#include "core/alerts/queue_watch.h"
#include "core/net/http_client.h"
#include "core/nsq/nsq_plan.h"
#include "core/workspace/settings/readers.h"

namespace quayside {
namespace {

const QStringList FeatureQueues{PollQueue, ImportQueue, HeartbeatQueue, nsq::SampleQueue, CampaignQueue, BackupQueue};

Result<Rate> parseRate(const QString &text)
{
    const QString period = text.section(u'/', 1).trimmed();
    const Rate rate{text.section(u'/', 0, 0).toLongLong(),
                    parseDuration(period).value_or(parseDuration(u'1' + period).value_or(0ms))};
    if (rate.jobs <= 0 || rate.period <= 0ms || period.startsWith(u'0'))
        return fail(Tr::tr("It must be a number of jobs in a period, such as \"10/s\" or \"500/15m\"."));
    return rate;
}

void readPolicy(Section &queue, QueuePolicy &policy)
{
    queue.read("attempts", policy.attempts, 1, 1'000'000);
    queue.read("backoff", policy.backoff);
    queue.read("timeout", policy.timeout, 1ms);
    queue.read("keep", policy.keep);
    queue.read("late", policy.late);
    queue.parse("rate", policy.rate, parseRate);
    queue.read("on_success", policy.onSuccess);
    queue.read("on_failure", policy.onFailure);
}

HttpSettings readHttp(Section &queue)
{
    HttpSettings http;
    queue.read("http", http.url);
    if (QUrl url; http.url.isLiteral())
        queue.parse("http", url, parseHttpUrl);
    queue.table("headers", [&](Section &headers) {
        static const QRegularExpression token(uR"(\A[\w!#$%&'*+.^`|~-]+\z)"_s);
        for (const QByteArray &key : headers.keys()) {
            auto &[name, value] = http.headers.emplaceBack(QString::fromUtf8(key), Secret());
            headers.read(key, value);
            if (!token.match(name).hasMatch())
                headers.refuse(key, Tr::tr("It is not the name of a header."));
        }
    });
    return http;
}

SqlSettings readSql(Section &queue)
{
    SqlSettings sql;
    queue.table("sql", [&](Section &section) {
        section.require("database");
        section.require("statement");
        section.parse("database", sql.database,
                      [&](const QString &text) { return SqlDatabase::parse(text, section.folder()); });
        section.read("password", sql.database.password);
        section.read("statement", sql.statement);
    });
    return sql;
}

/// Every kind is read, so that each of their keys is known when one is misspelt.
void readHandler(Section &queue, const QString &name, Settings &settings)
{
    const auto offer = [&](const char *key, const HandlerSettings &handler) {
        if (queue.has(key) && settings.hasHandler(name))
            queue.refuse(key, Tr::tr("A queue has only one handler."));
        else if (queue.has(key))
            settings.handlers.insert(name, handler);
    };

    Command command;
    queue.read("command", command);
    offer("command", command);

    WorkerSettings worker;
    queue.read("worker", worker.command);
    queue.read("processes", worker.processes, 1, 256);
    offer("worker", worker);

    offer("http", readHttp(queue));
    offer("sql", readSql(queue));
    offer("pdf", readPdf(queue));
    offer("remote", readRemote(queue, settings));

    bool sendsMail = false;
    queue.read("mail", sendsMail);
    if (sendsMail && settings.mail)
        offer("mail", *settings.mail);
    else if (sendsMail)
        queue.refuse("mail", Tr::tr("It needs the [mail] settings."));

    for (const auto &[option, handler] : {std::pair("processes", "worker"), std::pair("headers", "http")}) {
        if (queue.has(option) && !queue.has(handler))
            queue.refuse(option, Tr::tr("It applies only to a queue with \"%1\".").arg(QLatin1StringView(handler)));
    }
}

bool leadsTo(const QueuePolicies &policies, QString queue, const QString &goal, QString QueuePolicy::*next)
{
    for (qsizetype steps = policies.all().size(); steps > 0 && !queue.isEmpty(); --steps) {
        if (queue == goal)
            return true;
        queue = policies.of(queue).*next;
    }
    return false;
}

void checkFollowUps(Section &queue, const QueuePolicy &policy, const Settings &settings)
{
    for (const auto &[key, next] :
         {std::pair("on_success", &QueuePolicy::onSuccess), std::pair("on_failure", &QueuePolicy::onFailure)}) {
        if (!queue.has(key))
            continue;
        if (const Result<QueuePolicy> target = settings.queueForPushing(policy.*next); !target)
            queue.refuse(key, target.error().message);
        else if (leadsTo(settings.policies, policy.*next, policy.name, next))
            queue.refuse(key, Tr::tr("It leads back to this queue, so one job would make others without end."));
    }
}

} // namespace

bool isBuiltInQueue(const QString &name)
{
    return FeatureQueues.contains(name) || name == MailQueue || name == NotificationQueue;
}

Result<QTimeZone> parseTimeZone(const QString &id)
{
    if (QTimeZone::isTimeZoneIdAvailable(id.toLatin1()))
        return QTimeZone(id.toLatin1());
    return fail(Tr::tr("\"%1\" is not a time zone. Name one such as \"Europe/Berlin\" or \"UTC\".").arg(id));
}

void readQueueName(Section &section, const char *key, const Settings &settings, QString &queue)
{
    section.parse(key, queue, [&](const QString &name) {
        return settings.queueForPushing(name).transform([&](const QueuePolicy &) { return name; });
    });
}

void readTiming(Section &section, Schedule &schedule)
{
    std::optional<QTimeZone> zone;
    section.parse("zone", zone, parseTimeZone);
    section.read("every", std::get<Duration>(schedule.timing), 100ms);
    section.parse("cron", schedule.timing,
                  [&](const QString &text) { return Cron::parse(text, zone ? *zone : QTimeZone::systemTimeZone()); });
}

void readQueues(Section &root, Settings &settings)
{
    // A queue may name one that comes later, so all are known before any is read.
    for (const QString &name : root.namesOfTables("queues")) {
        settings.policies.add(settings.policies.of(name));
        settings.statedQueues << name;
    }

    root.namedTables("queues", [&](const QString &name, Section &queue) {
        QueuePolicy policy = settings.policies.of(name);
        if (queue.has("pdf"))
            policy.timeout = PdfSettings::UsualTimeout;
        if (queue.has("remote"))
            policy.concurrency = nsq::RemoteQueue::UsualConcurrency;
        readPolicy(queue, policy);
        if (FeatureQueues.contains(name)) {
            settings.featureQueues << name;
        } else {
            readHandler(queue, name, settings);
            queue.choose("priority", policy.priority, PriorityNames);
            queue.read("concurrency", policy.concurrency, 1, queue.has("worker") ? 100'000 : 1000);
            queue.read("batch", policy.batch, 1, 100'000);
            queue.read("every", policy.every);
            queue.read("unique_for", policy.uniqueFor);
        }
        settings.policies.add(policy);
        checkFollowUps(queue, policy, settings);
    });
}

void readSchedules(Section &root, Settings &settings)
{
    root.namedTables("schedules", [&](const QString &name, Section &section) {
        Schedule schedule{{PauseKind::Schedule, name}, 1h, {}, Priority::Normal, "{}"};
        section.require("queue");
        readQueueName(section, "queue", settings, schedule.queue);
        schedule.priority = settings.policies.of(schedule.queue).priority;
        section.choose("priority", schedule.priority, PriorityNames);
        section.readJson("payload", schedule.payload);

        readTiming(section, schedule);
        if (section.has("cron") == section.has("every"))
            section.refuse("cron", Tr::tr("A schedule needs either \"cron\" or \"every\"."));
        settings.schedules << schedule;
    });
}

} // namespace quayside
