#pragma once

#include "core/engine/engine.h"
#include "core/workspace/service/plan_maker.h"

namespace quayside {

/// An engine that runs a workspace, and follows edits to its settings. Destroying it stops it in order, and blocks.
class Service
{
public:
    using Complaint = std::function<void(const QString &)>;

    /// `onBadSettings` hears of each edit that cannot be used.
    static Result<std::unique_ptr<Service>> start(Workspace &workspace, EngineOptions options,
                                                  Complaint onBadSettings = {});

    ~Service();

    void requestStop() { m_engine->requestStop(); }

private:
    explicit Service(Workspace &workspace) : m_workspace(workspace), m_planMaker(workspace) {}
    void followSettings();

    Workspace &m_workspace;
    PlanMaker m_planMaker;
    std::unique_ptr<Engine> m_engine;

    // These are the follower's.
    QByteArray m_configuration;
    Complaint m_onBadSettings;
    QString m_shownProblem;
    std::optional<QString> m_recordedProblem;

    std::jthread m_follower;
    std::jthread m_watcher;
};

} // namespace quayside
