#include "core/engine/engine.h"

#include "core/base/files.h"
#include "core/engine/running_sources.h"

#include <QDir>
#include <QSysInfo>

namespace quayside {
namespace {

/// How often an idle engine looks for other processes' writes: a balance of latency against idle load.
constexpr auto WatchInterval = 30ms;
/// About a tenth of a second's reading. Damage in a larger store is found when it is met.
constexpr qint64 LargestVerifiedOnStart = qint64(32) << 20;

QString engineLockOf(const Store &store)
{
    return QDir(lockFolderOf(store)).filePath(u"engine"_s);
}

} // namespace

Result<std::unique_ptr<Engine>> Engine::start(Store &store, Plan plan, EngineOptions options)
{
    const QString holder =
        Tr::tr("%1, process %2 on %3")
            .arg(options.description, QString::number(QCoreApplication::applicationPid()), QSysInfo::machineHostName());
    std::unique_ptr<Engine> engine(new Engine(store, std::move(options)));
    TRY(makePrivateFolder(lockFolderOf(store)));
    engine->m_lock = TRY(FileLock::tryAcquire(engineLockOf(store), holder));
    if (!engine->m_lock)
        return fail(
            Tr::tr("An engine is already running on this workspace: %1.").arg(runningOn(store).value_or(u"?"_s)));
    TRY(store.verifyIfSmall(LargestVerifiedOnStart));
    engine->m_owner = TRY(Owner::join(store));
    engine->m_nextPlan = std::move(plan);
    engine->m_thread = std::thread(&Engine::serve, engine.get());
    return engine;
}

std::optional<QString> Engine::runningOn(const Store &store)
{
    return FileLock::holderOf(engineLockOf(store));
}

Engine::~Engine()
{
    if (!m_thread.joinable())
        return;
    if (std::unique_lock lock(m_mutex); !m_graceEndsAt) {
        lock.unlock();
        requestStop();
    }
    m_thread.join();
}

void Engine::apply(Plan plan)
{
    const std::lock_guard lock(m_mutex);
    m_nextPlan = std::move(plan);
}

void Engine::requestStop()
{
    const std::lock_guard lock(m_mutex);
    m_graceEndsAt = Steady::now() + (m_graceEndsAt ? 0ms : m_options.grace);
    m_mailbox.wake();
}

QString Engine::storeTrouble()
{
    const std::lock_guard lock(m_mutex);
    return m_lastTrouble;
}

void Engine::serve()
{
    followPlans();
    m_owner.reset();
    m_lock.reset();
    if (m_options.onStopped)
        m_options.onStopped();
}

/// Returns once the sources have ended, and after them the handlers' threads and processes.
void Engine::followPlans()
{
    Dispatcher dispatcher(m_store, *m_owner, m_mailbox, m_options.untilIdle);
    RunningSources sources({m_store, [this] { m_mailbox.wake(); }, m_options.onTrouble});
    for (;;) {
        std::unique_lock lock(m_mutex);
        std::optional<Plan> plan = std::exchange(m_nextPlan, std::nullopt);
        const auto graceEndsAt = m_graceEndsAt;
        lock.unlock();

        if (plan) {
            sources.follow(plan->sources.values());
            dispatcher.adopt(*std::move(plan));
        }
        sources.startDue();
        if (graceEndsAt) {
            sources.stopIntake();
            dispatcher.stopClaiming();
            if (Steady::now() >= *graceEndsAt)
                dispatcher.stopRuns();
        }
        // If the store fails at the very end, the next engine finds the unwritten jobs running, and recovers them.
        const bool isRoundDue = dispatcher.isRoundDue();
        const bool isWritten = !isRoundDue || runRound(dispatcher);
        if (isRoundDue)
            sources.noteRound();
        const bool isIdle = isWritten && dispatcher.isIdle() && sources.areQuiet();
        if (graceEndsAt ? !dispatcher.hasRuns() : m_options.untilIdle && isIdle)
            break;
        dispatcher.absorb(m_mailbox.awaitReports(WatchInterval));
    }
}

bool Engine::runRound(Dispatcher &dispatcher)
{
    const Result<QList<FailedJob>> failures = dispatcher.runRound();
    const QString trouble = failures ? QString() : failures.error().message;
    std::unique_lock lock(m_mutex);
    const bool isNews = std::exchange(m_lastTrouble, trouble) != trouble;
    lock.unlock();
    if (!failures) {
        if (isNews && m_options.onTrouble)
            m_options.onTrouble(trouble);
        if (m_options.untilIdle)
            requestStop();
        std::this_thread::sleep_for(500ms);
        return false;
    }
    if (m_options.onJobFailed)
        std::ranges::for_each(*failures, m_options.onJobFailed);
    return true;
}

} // namespace quayside
