#pragma once

#include "core/nsq/cluster/snapshot.h"
#include "core/workspace/workspace.h"
#include "tests/support/nsq_servers.h"

namespace quayside::test {

/// A workspace as one machine of a cluster has it, with the real command line.
class Outpost
{
public:
    struct Ending
    {
        int code = 0;
        QByteArray output;
        QString errors;
    };

    explicit Outpost(const QString &settings);
    ~Outpost() { kill(); }

    Ending run(const QStringList &arguments, const QByteArray &input = {}) const;
    /// One command at a time may run in the background.
    QProcess &start(const QStringList &arguments);
    void kill();

    qint64 count(JobState state);
    /// The sum over the cluster for "topic" or "topic/channel".
    nsq::Reading reading(const QString &name);
    Workspace &workspace() { return *m_workspace; }

private:
    void launch(QProcess &process, const QStringList &arguments) const;

    QTemporaryDir m_folder;
    std::unique_ptr<Workspace> m_workspace;
    QProcess m_background;
};

} // namespace quayside::test
