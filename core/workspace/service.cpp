#include "core/workspace/service.h"

#include "core/alerts/queue_watch.h"
#include "core/feeds/feeds.h"
#include "core/handlers/command_handler.h"
#include "core/handlers/pdf_handler.h"
#include "core/messages/messages.h"
#include "core/nsq/nsq_plan.h"
#include "core/nsq/remote/remote_handler.h"
#include "core/workspace/scripts.h"

namespace quayside {
namespace {

constexpr auto SettingsInterval = 500ms;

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

} // namespace

Result<std::unique_ptr<Service>> Service::start(Workspace &workspace, EngineOptions options)
{
    if (const QString problem = workspace.settingsProblem(); !problem.isEmpty())
        return fail(problem, ErrorKind::Usage);
    std::unique_ptr<Service> service(new Service(workspace));
    const std::shared_ptr<const Settings> settings = workspace.settings();
    const QByteArray configuration = configurationOf(*settings);
    Plan plan = service->planFor(*settings);
    if (options.untilIdle)
        runCampaignsAtStart(plan);
    service->m_engine = TRY(Engine::start(workspace.store(), std::move(plan), options));
    workspace.noteEngineConfiguration(configuration);
    service->m_follower =
        std::jthread([self = service.get(), configuration, options = std::move(options)](const std::stop_token &stop) {
            self->followSettings(stop, configuration, options);
        });
    return service;
}

Service::~Service()
{
    m_follower = {};
    if (std::exchange(m_engine, nullptr))
        m_workspace.noteEngineConfiguration({});
}

Plan Service::planFor(const Settings &settings)
{
    Plan plan{.policies = settings.policies, .schedules = settings.schedules};
    for (const auto &[queue, handler] : settings.handlers.asKeyValueRange())
        plan.handlers[queue] = std::visit(HandlerMaker{settings.policies.of(queue), settings.nsq.cluster}, handler);
    const Alerts alerts(settings.alerts, settings.policies);
    addQueueWatch(plan, alerts, settings.alerts);
    addFeeds(plan, {settings.feeds, alerts, m_workspace.store(), m_feedMemory});
    nsq::addToPlan(plan, settings.nsq, alerts);
    addMessages(plan, settings.messages, settings.mail);
    return plan;
}

void Service::followSettings(const std::stop_token &stop, QByteArray applied, const EngineOptions &options)
{
    const QString alertKey = u"settings"_s;
    std::optional<QString> knownProblem;
    std::mutex mutex;
    std::condition_variable_any sleeper;
    for (std::unique_lock lock(mutex);
         !sleeper.wait_for(lock, stop, SettingsInterval, [&] { return stop.stop_requested(); });) {
        m_workspace.reloadSettings();
        const auto settings = m_workspace.settings();
        if (const QByteArray latest = configurationOf(*settings); std::exchange(applied, latest) != latest) {
            m_engine->apply(planFor(*settings));
            m_workspace.noteEngineConfiguration(applied);
        }

        const QString problem = m_workspace.settingsProblem();
        if (std::exchange(knownProblem, problem) == problem)
            continue;
        const QString title = Tr::tr("The edited settings cannot be used, so the last good ones stay");
        if (!problem.isEmpty() && options.onTrouble)
            options.onTrouble(title + u":\n"_s + problem);
        std::ignore = m_workspace.store().write([&](Transaction &tx) {
            const Alerts alerts(settings->alerts, settings->policies);
            if (problem.isEmpty())
                alerts.clear(tx, alertKey, Tr::tr("The settings are in use again"));
            else
                alerts.raise(tx, {alertKey, title, problem});
        });
    }
}

} // namespace quayside
