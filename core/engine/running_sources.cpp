#include "core/engine/running_sources.h"

#include <ranges>

namespace quayside {

void RunningSources::follow(const QList<SourceGroup> &wanted)
{
    for (auto &[group, source] : m_sources) {
        if (!wanted.contains(group))
            m_disposal.take(std::move(source));
    }
    std::erase_if(m_sources, [](const auto &entry) { return !entry.second; });
    m_due = wanted;
    m_due.removeIf([this](const SourceGroup &group) { return m_sources.contains(group); });
}

void RunningSources::startDue()
{
    if (m_due.isEmpty() || m_isStopping || !m_disposal.isIdle())
        return;
    for (const SourceGroup &group : std::exchange(m_due, {})) {
        for (const StartSource &start : *group)
            m_sources.emplace(group, start(m_host));
    }
}

void RunningSources::noteRound()
{
    for (const auto &[group, source] : m_sources)
        source->noteRound();
}

bool RunningSources::areQuiet() const
{
    return m_due.isEmpty() && std::ranges::all_of(m_sources | std::views::values, &Source::isQuiet);
}

void RunningSources::stopIntake()
{
    if (!std::exchange(m_isStopping, true))
        std::ranges::for_each(m_sources | std::views::values, &Source::stopIntake);
}

} // namespace quayside
