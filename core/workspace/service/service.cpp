#include "core/workspace/service/service.h"

#include "core/messages/messages.h"
#include "core/workspace/backup/staging.h"
#include "core/workspace/file_names.h"
#include "core/workspace/scripts.h"
#include "core/workspace/service/store_watch.h"

namespace quayside {
namespace {

constexpr auto SettingsInterval = 500ms;
constexpr auto WatchingInterval = 1s;

/// Calls `step` after each interval, on a thread of its own, and once more as that is stopped if `endsWithStep`.
std::jthread repeating(Duration interval, bool endsWithStep, std::function<void()> step)
{
    return std::jthread([=, step = std::move(step)](const std::stop_token &stop) {
        std::mutex mutex;
        std::condition_variable_any sleeper;
        for (std::unique_lock lock(mutex);
             !sleeper.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); });)
            step();
        if (endsWithStep)
            step();
    });
}

} // namespace

Result<std::unique_ptr<Service>> Service::start(Workspace &workspace, EngineOptions options, Complaint onBadSettings)
{
    if (const QString problem = workspace.settingsProblem(); !problem.isEmpty())
        return Failure(Error{ErrorKind::Usage, problem, {SettingsFileName}});
    std::unique_ptr<Service> service(new Service(workspace));
    const std::shared_ptr<const Settings> settings = workspace.settings();
    service->m_configuration = configurationOf(*settings);
    service->m_onBadSettings = std::move(onBadSettings);
    Plan plan = service->m_planMaker.planFor(*settings);
    if (options.untilIdle)
        runCampaignsAtStart(plan);
    service->m_engine = TRY(Engine::start(workspace.store(), std::move(plan), std::move(options)));
    workspace.noteEngineConfiguration(service->m_configuration);
    service->m_follower = repeating(SettingsInterval, false, [self = service.get()] { self->followSettings(); });
    service->m_watcher =
        repeating(WatchingInterval, true, [watch = StoreWatch(workspace, *service->m_engine), &workspace]() mutable {
            clearInterruptedBackups(workspace.folder());
            watch.look();
        });
    return service;
}

Service::~Service()
{
    m_follower = {};
    m_watcher = {};
    if (std::exchange(m_engine, nullptr))
        m_workspace.noteEngineConfiguration({});
}

void Service::followSettings()
{
    m_workspace.reloadSettings();
    const auto settings = m_workspace.settings();
    if (const QByteArray latest = configurationOf(*settings); std::exchange(m_configuration, latest) != latest) {
        m_engine->apply(m_planMaker.planFor(*settings));
        m_workspace.noteEngineConfiguration(m_configuration);
    }

    const QString problem = m_workspace.settingsProblem();
    const QString title = Tr::tr("The edited settings cannot be used, so the last good ones stay");
    if (std::exchange(m_shownProblem, problem) != problem && !problem.isEmpty() && m_onBadSettings)
        m_onBadSettings(title + u":\n"_s + problem);
    const auto record = [&](Transaction &tx) {
        const Alerts alerts(settings->alerts, settings->policies);
        if (problem.isEmpty())
            alerts.clear(tx, {AlertKind::Settings}, Tr::tr("The settings are in use again"));
        else
            alerts.raise(tx, {{AlertKind::Settings}, title, problem});
    };
    if (m_recordedProblem != problem && m_workspace.store().write(record))
        m_recordedProblem = problem;
}

} // namespace quayside
