#include "core/workspace/service/store_watch.h"

#include "core/workspace/service/direct_alerts.h"

#include <QLocale>

namespace quayside {

StoreWatch::StoreWatch(Workspace &workspace, Engine &engine) : m_workspace(workspace), m_engine(engine)
{
    const QList<Alert> ongoing = workspace.store().read(ongoingAlerts).value_or(QList<Alert>());
    for (Matter *matter : {&m_space, &m_writing})
        matter->isTold = matter->isRecorded = std::ranges::contains(ongoing, matter->key, &Alert::key);
}

void StoreWatch::look()
{
    const auto settings = m_workspace.settings();
    follow(m_space, lackOfSpace(*settings), *settings);
    std::optional<Alert> failure;
    if (const QString trouble = m_engine.storeTrouble(); !trouble.isEmpty())
        failure = {m_writing.key, Tr::tr("The store cannot be written, so no job runs"), trouble};
    follow(m_writing, failure, *settings);
}

std::optional<Alert> StoreWatch::lackOfSpace(const Settings &settings) const
{
    std::error_code unknown;
    const std::filesystem::space_info disk = std::filesystem::space(m_workspace.folder().filesystemPath(), unknown);
    const auto stated = std::uintmax_t(settings.alerts.lowSpaceMiB) << 20;
    const std::uintmax_t least = stated > 0 ? stated : std::min(std::uintmax_t(1) << 30, disk.capacity / 10);
    // The gap keeps a disk at the limit from raising and clearing by turns.
    if (unknown || disk.available >= least + (m_space.isTold ? least / 4 : 0))
        return std::nullopt;
    return Alert{m_space.key, Tr::tr("The disk is running out of space"),
                 Tr::tr("%1 has %2 left. Once it is full, no job can be pushed or run.")
                     .arg(m_workspace.folder().path(), QLocale().formattedDataSize(qint64(disk.available)))};
}

void StoreWatch::follow(Matter &matter, const std::optional<Alert> &alert, const Settings &settings)
{
    const bool isSo = alert.has_value();
    if (matter.isTold != isSo && Steady::now() >= matter.nextTry) {
        if (deliverDirectly(settings, alert.value_or(Alert{matter.key, matter.allClear}),
                            isSo ? u"raised"_s : u"cleared"_s))
            matter.isTold = isSo;
        else
            matter.nextTry = Steady::now() + 30s;
    }
    const auto record = [&](Transaction &tx) {
        const Alerts alerts(receiversThroughStore(settings), settings.policies);
        isSo ? alerts.raise(tx, *alert) : alerts.clear(tx, matter.key, matter.allClear);
    };
    if (matter.isRecorded != isSo && m_workspace.store().write(record))
        matter.isRecorded = isSo;
}

} // namespace quayside
