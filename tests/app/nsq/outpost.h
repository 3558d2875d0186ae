#pragma once

#include "core/operations/nsq/nsq_actions.h"
#include "core/operations/nsq/nsq_views.h"
#include "tests/rig/nsq_servers.h"
#include "tests/rig/shop.h"

namespace quayside::test {

/// A shop as one machine of a cluster, with one command running in the background.
class Outpost : public Shop
{
public:
    using Shop::Shop;
    ~Outpost() { kill(); }

    QProcess &launch(const QStringList &arguments) { return *(m_background = spawn(arguments)); }

    void kill()
    {
        if (m_background) {
            m_background->kill();
            m_background->waitForFinished();
        }
    }

    qint64 done() { return count("work", JobState::Done); }

    /// The sum over the cluster for "topic" or "topic/channel".
    nsq::Reading reading(const QString &name)
    {
        const QList<nsq::Reading> sums = must(snapshotOfNsq(workspace(), {}, {})).sums();
        return sums.value(std::ranges::find(sums, name, &nsq::Reading::name) - sums.begin());
    }

private:
    std::unique_ptr<QProcess> m_background;
};

} // namespace quayside::test
