#pragma once

#include "core/engine/disposal.h"
#include "core/engine/source.h"

namespace quayside {

/// The sources of the plan that an engine follows. For the engine's thread, which it never holds up.
class RunningSources
{
public:
    explicit RunningSources(Source::Host host) : m_host(std::move(host)) {}
    ~RunningSources() { follow({}); }

    /// Ends the groups that are no longer wanted.
    void follow(const QList<SourceGroup> &wanted);
    /// Starts the new ones once the old have ended, so that no two take from the same place.
    void startDue();

    void noteRound();
    bool areQuiet() const;
    void stopIntake();

private:
    const Source::Host m_host;
    Disposal m_disposal;
    std::multimap<SourceGroup, std::unique_ptr<Source>> m_sources;
    QList<SourceGroup> m_due;
    bool m_isStopping = false;
};

} // namespace quayside
