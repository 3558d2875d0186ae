#include "core/operations/backend.h"

#include "core/workspace/file_names.h"
#include "core/workspace/service/service.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace quayside {
namespace {

constexpr auto PulseInterval = 200ms;
constexpr int MostNewAlerts = 50;

} // namespace

struct Backend::Pulse
{
    qint64 version = 0;
    Status status;
    QList<AlertRecord> newAlerts;
};

Backend::Backend(const QDir &folder, Preparation prepare) : m_folder(folder), m_prepare(std::move(prepare))
{
    m_pool.setMaxThreadCount(16); // Some operations wait on a server, and must not hold up the others.
    m_pulseTimer.setSingleShot(true);
    connect(&m_pulseTimer, &QTimer::timeout, this, &Backend::takePulse);
    m_pulseTimer.start(0);
}

Backend::~Backend()
{
    m_shutdown.cancel(CancelReason::ShuttingDown);
    m_pool.waitForDone();
    m_service.reset();
}

void Backend::startEngine()
{
    m_wantsEngine = false;
    EngineOptions options{.description = tr("the console")};
    options.onTrouble = [this](const QString &message) { emit troubled(message); };
    options.onStopped = [this] { emit stopped(); };
    const auto start = [this, options](Workspace &workspace) -> Result<> {
        const std::lock_guard lock(m_serviceMutex);
        TRY(m_shutdown.check());
        if (!m_service)
            m_service = TRY(Service::start(workspace, options));
        return {};
    };
    ask(this, start, [this](const Result<> &started) {
        m_runsEngine = started.has_value();
        if (!started
            && started.error().place.file != SettingsFileName) // The status tells that for as long as it lasts.
            emit troubled(started.error().message);
    });
}

void Backend::stop()
{
    m_shutdown.cancel(CancelReason::ShuttingDown);
    m_pool.start([this] {
        const std::lock_guard lock(m_serviceMutex);
        if (m_service)
            m_service->requestStop();
        else
            emit stopped();
    });
}

void Backend::submit(QObject *context, std::function<void(const Result<Workspace *> &)> work,
                     std::function<void()> onDone)
{
    auto *watcher = new QFutureWatcher<void>(context);
    connect(watcher, &QFutureWatcher<void>::finished, context, [watcher, onDone = std::move(onDone)] {
        watcher->deleteLater();
        onDone();
    });
    watcher->setFuture(QtConcurrent::run(
        &m_pool, [this, work = std::move(work)] { work(catchingAll([this] { return openedWorkspace(); })); }));
}

Result<Workspace *> Backend::openedWorkspace()
{
    const std::lock_guard lock(m_openMutex);
    if (!m_workspace) {
        if (!Workspace::existsIn(m_folder))
            TRY(m_prepare(m_folder));
        m_workspace = TRY(Workspace::open(m_folder));
    }
    return m_workspace.get();
}

void Backend::takePulse()
{
    const auto take = [seen = m_newestAlert](Workspace &workspace) -> Result<Pulse> {
        workspace.reloadSettings();
        return Pulse{TRY(workspace.store().version()), TRY(statusOf(workspace)),
                     TRY(listAlerts(workspace, seen ? MostNewAlerts : 1, seen.value_or(0)))};
    };
    ask(this, take, [this](const Result<Pulse> &pulse) {
        if (pulse)
            notePulse(*pulse);
        else
            emit troubled(pulse.error().message);
        m_pulseTimer.start(pulse ? PulseInterval : 5s);
    });
}

void Backend::notePulse(const Pulse &pulse)
{
    // A service that ran first may only be restarting, so its place is taken only when the operator asks.
    if (pulse.status.engine)
        m_wantsEngine = false;
    if (m_wantsEngine && pulse.status.settingsProblem.isEmpty())
        startEngine();

    if (m_newestAlert) { // Those from before the first pulse are no news.
        for (const AlertRecord &alert : pulse.newAlerts)
            emit alerted(alert);
    }
    m_newestAlert = std::max(m_newestAlert.value_or(0), pulse.newAlerts.value(0).id);

    if (pulse.version != m_version || pulse.status != m_status || Steady::now() - m_changedAt >= 1s) {
        m_version = pulse.version;
        m_status = pulse.status;
        m_changedAt = Steady::now();
        emit changed();
    }
}

} // namespace quayside
