#pragma once

#include "core/jobs/store/store.h"

namespace quayside {

/// Brings jobs in from outside, on threads of its own, for as long as the engine's plans have it. The engine calls
/// it on the engine's thread. It is destroyed on another; at a stop, only after the last outcome is written.
class Source
{
public:
    /// What the engine lends it. Any thread may use these.
    struct Host
    {
        Store &store;
        std::function<void()> onJobsPushed;
        std::function<void(const QString &)> onTrouble; ///< May be empty.
    };

    virtual ~Source() = default;

    /// The engine has committed a round, so jobs may have moved. Must not block.
    virtual void noteRound() = 0;
    /// The engine is stopping, and starts no more jobs.
    virtual void stopIntake() = 0;
    /// It has seen the last round and has nothing more to bring, so an engine that runs until idle may end.
    virtual bool isQuiet() const = 0;
};

using StartSource = std::function<std::unique_ptr<Source>(const Source::Host &)>;
/// Sources that start and end together. They go on running through each new plan that has the same pointer.
using SourceGroup = std::shared_ptr<const QList<StartSource>>;

} // namespace quayside
