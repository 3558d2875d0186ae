#pragma once

#include "core/engine/engine.h"
#include "core/workspace/workspace.h"

namespace quayside {

/// Alerts while the workspace's disk is running out of space, and while the engine cannot write to the store.
class StoreWatch
{
public:
    StoreWatch(Workspace &workspace, Engine &engine);

    /// Blocks while it delivers an alert.
    void look();

private:
    /// A state that is either so or not, and what has been told of it.
    struct Matter
    {
        AlertKey key;
        QString allClear;
        bool isRecorded = false;
        bool isTold = false;
        Steady::time_point nextTry;
    };

    std::optional<Alert> lackOfSpace(const Settings &settings) const;
    void follow(Matter &matter, const std::optional<Alert> &alert, const Settings &settings);

    Workspace &m_workspace;
    Engine &m_engine;
    Matter m_space{{AlertKind::Space}, Tr::tr("The disk has room again")};
    Matter m_writing{{AlertKind::Store}, Tr::tr("The store can be written again")};
};

} // namespace quayside
