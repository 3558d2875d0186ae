#pragma once

#include "core/engine/dispatcher.h"

#include <thread>

namespace quayside {

struct EngineOptions
{
    QString description; ///< What a second engine is told of this one, such as "the console".
    bool untilIdle = false;
    Duration grace = 5s; ///< How long running jobs get to finish when the engine stops.

    // These may be empty. They are called on the engine's thread, and onTrouble also on those of sources.
    std::function<void(const FailedJob &)> onJobFailed;
    std::function<void(const QString &)> onTrouble;
    std::function<void()> onStopped;
};

/// Runs a plan on its own threads, from start() until it is stopped or destroyed. A store has one engine at a time.
class Engine
{
public:
    static Result<std::unique_ptr<Engine>> start(Store &store, Plan plan, EngineOptions options = {});
    /// The description, process and machine of the store's engine, if one is running.
    static std::optional<QString> runningOn(const Store &store);
    ~Engine();

    /// Running jobs keep the settings and the handler that they started with.
    void apply(Plan plan);
    /// Claims no more, lets running jobs finish within the grace period, then stops the rest and refunds their
    /// attempts. A second call ends the grace period. Does not block.
    void requestStop();
    /// Why the last round could not be written. Empty if it was.
    QString storeTrouble();

private:
    Engine(Store &store, EngineOptions options) : m_store(store), m_options(std::move(options)) {}

    void serve();
    void followPlans();
    bool runRound(Dispatcher &dispatcher);

    Store &m_store;
    const EngineOptions m_options;
    std::unique_ptr<FileLock> m_lock;
    std::unique_ptr<Owner> m_owner;
    Mailbox m_mailbox;

    std::mutex m_mutex;
    QString m_lastTrouble;
    std::optional<Plan> m_nextPlan;
    std::optional<Steady::time_point> m_graceEndsAt;
    std::thread m_thread;
};

} // namespace quayside
