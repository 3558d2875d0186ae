#include "core/workspace/service/plan_maker.h"

#include "core/alerts/queue_watch.h"
#include "core/feeds/feeds.h"
#include "core/handlers/command_handler.h"
#include "core/handlers/pdf/pdf_handler.h"
#include "core/messages/messages.h"
#include "core/nsq/nsq_plan.h"
#include "core/nsq/remote/remote_handler.h"
#include "core/workspace/backup/scheduled_backups.h"
#include "core/workspace/scripts.h"
#include "core/workspace/settings/settings_text.h"

#include <QCborArray>
#include <QJsonArray>

namespace quayside {
namespace {

struct HandlerMaker
{
    const QueuePolicy &policy;
    const nsq::ClusterSettings &cluster;

    auto operator()(const Command &command) const { return makeCommandHandler(command, policy); }
    auto operator()(const WorkerSettings &worker) const { return makeWorkerHandler(worker); }
    auto operator()(const HttpSettings &http) const { return makeHttpHandler(http, policy); }
    auto operator()(const SqlSettings &sql) const { return makeSqlHandler(sql, policy); }
    auto operator()(const MailSettings &mail) const { return makeMailHandler(mail, policy); }
    auto operator()(const PdfSettings &pdf) const { return makePdfHandler(pdf, policy); }
    auto operator()(const nsq::RemoteQueue &remote) const { return nsq::makeRemoteHandler(cluster, remote); }
};

/// Gives all that a running part was made from, as bytes to compare.
class Bases
{
public:
    explicit Bases(const Settings &settings)
        : m_settings(settings), m_tables(settingsAsJson(settings.text).value_or(QJsonObject()))
    {
    }

    QByteArray ofHandler(const QString &queue) const
    {
        const auto handler = m_settings.handlers.find(queue);
        const bool isUsers = handler != m_settings.handlers.end() && queue != MailQueue;
        return bytesOf({table(u"queues"_s)[queue], isUsers ? ofUsersHandler(*handler) : ofFeature(queue)});
    }

    QByteArray ofSubscriptions(const QString &queue) const
    {
        QJsonArray parts{table(u"nsq"_s), table(u"queues"_s)[queue]};
        for (const nsq::Subscription &subscription : m_settings.nsq.subscriptions) {
            if (subscription.queue == queue)
                parts << subscription.name << table(u"subscriptions"_s)[subscription.name];
        }
        return bytesOf(parts);
    }

private:
    QJsonValue table(const QString &name) const { return m_tables[name]; }
    static QByteArray bytesOf(const QJsonArray &parts)
    {
        return QCborArray::fromJsonArray(parts).toCborValue().toCbor();
    }

    /// A program's environment lacks each variable that any table names as a secret.
    static QJsonValue ofProgram(const Command &command) { return command.environment.keys().join(u' '); }

    QJsonValue ofUsersHandler(const HandlerSettings &handler) const
    {
        if (const auto *command = std::get_if<Command>(&handler))
            return ofProgram(*command);
        if (const auto *worker = std::get_if<WorkerSettings>(&handler))
            return QJsonArray{ofProgram(worker->command), QString::fromLatin1(stateOfScripts(*worker))};
        if (std::holds_alternative<MailSettings>(handler))
            return table(u"mail"_s);
        return std::holds_alternative<nsq::RemoteQueue>(handler) ? table(u"nsq"_s) : QJsonValue();
    }

    QJsonArray ofFeature(const QString &queue) const
    {
        const QJsonArray alerting{table(u"alerts"_s), table(u"queues"_s)[MailQueue],
                                  table(u"queues"_s)[m_settings.alerts.queue]};
        if (queue == PollQueue || queue == ImportQueue)
            return {table(u"feeds"_s), table(u"brands"_s), ofProgram(m_settings.feeds.brands.first().command),
                    alerting};
        if (queue == nsq::SampleQueue)
            return {table(u"nsq"_s), alerting};
        if (queue == HeartbeatQueue || queue == BackupQueue)
            return {table(u"backups"_s), alerting};
        return {table(u"messages"_s), table(u"campaigns"_s), table(u"mail"_s)};
    }

    const Settings &m_settings;
    const QJsonObject m_tables;
};

} // namespace

template <typename Part, typename BasisOf>
void PlanMaker::carryOver(QMap<QString, std::shared_ptr<Part>> &parts, QHash<QString, Made<Part>> &earlier,
                          const BasisOf &basisOf)
{
    const QHash<QString, Made<Part>> before = std::exchange(earlier, {});
    for (auto &&[queue, part] : parts.asKeyValueRange()) {
        const QByteArray basis = basisOf(queue);
        if (const Made<Part> made = before.value(queue); made.basis == basis) {
            if (std::shared_ptr<Part> running = made.part.lock())
                part = std::move(running); // The new one has started nothing yet.
        }
        earlier[queue] = {basis, part};
    }
}

Plan PlanMaker::planFor(const Settings &settings)
{
    Plan plan{.policies = settings.policies, .schedules = settings.schedules};
    for (const auto &[queue, handler] : settings.handlers.asKeyValueRange())
        plan.handlers[queue] = std::visit(HandlerMaker{settings.policies.of(queue), settings.nsq.cluster}, handler);
    const Alerts alerts(settings.alerts, settings.policies);
    addQueueWatch(plan, alerts, settings.alerts);
    addFeeds(plan, {settings.feeds, alerts, m_workspace.store(), m_feedMemory});
    nsq::addToPlan(plan, settings.nsq, alerts);
    addMessages(plan, settings.messages, settings.mail);
    if (settings.backups)
        addBackups(plan, m_workspace, *settings.backups, alerts);

    const Bases bases(settings);
    carryOver(plan.handlers, m_handlers, std::bind_front(&Bases::ofHandler, &bases));
    carryOver(plan.sources, m_sources, std::bind_front(&Bases::ofSubscriptions, &bases));
    return plan;
}

} // namespace quayside
