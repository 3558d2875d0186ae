#pragma once

#include "core/engine/plan.h"
#include "core/feeds/feed_context.h"
#include "core/workspace/workspace.h"

namespace quayside {

/// Turns settings into an engine's plan. A handler or subscription whose settings are as in the plan before is carried
/// over, with its processes and connections.
class PlanMaker
{
public:
    explicit PlanMaker(Workspace &workspace) : m_workspace(workspace), m_feedMemory(workspace.store()) {}

    Plan planFor(const Settings &settings);

private:
    /// The engine alone owns what is running, since letting go of it blocks.
    template <typename Part>
    struct Made
    {
        QByteArray basis;
        std::weak_ptr<Part> part;
    };

    template <typename Part, typename BasisOf>
    static void carryOver(QMap<QString, std::shared_ptr<Part>> &parts, QHash<QString, Made<Part>> &earlier,
                          const BasisOf &basisOf);

    Workspace &m_workspace;
    FeedMemory m_feedMemory;
    QHash<QString, Made<Handler>> m_handlers;
    QHash<QString, Made<const QList<StartSource>>> m_sources;
};

} // namespace quayside
