#pragma once

#include "core/engine/source.h"

namespace quayside {

/// The sources of the plan that an engine follows. For the engine's thread.
class RunningSources
{
public:
    explicit RunningSources(Source::Host host) : m_host(std::move(host)) {}

    /// The old ones end first, so that no two take from the same place.
    void replace(const QList<StartSource> &starts)
    {
        m_sources.clear();
        for (const StartSource &start : starts) {
            if (!m_isStopping)
                m_sources.push_back(start(m_host));
        }
    }

    void noteRound() { std::ranges::for_each(m_sources, &Source::noteRound); }
    bool areQuiet() const { return std::ranges::all_of(m_sources, &Source::isQuiet); }

    void stopIntake()
    {
        if (!std::exchange(m_isStopping, true))
            std::ranges::for_each(m_sources, &Source::stopIntake);
    }

private:
    const Source::Host m_host;
    std::vector<std::unique_ptr<Source>> m_sources;
    bool m_isStopping = false;
};

} // namespace quayside
