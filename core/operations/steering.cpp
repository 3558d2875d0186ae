#include "core/operations/steering.h"

#include "core/base/platform.h"
#include "core/feeds/import_actions.h"
#include "core/jobs/audit.h"
#include "core/messages/ledger.h"

namespace quayside {
namespace {

Result<> requireKnown(const Settings &settings, const Pausable &what)
{
    switch (what.kind) {
    case PauseKind::Queue:
        TRY(settings.queue(what.name));
        break;
    case PauseKind::Brand:
        TRY(settings.brand(what.name));
        break;
    case PauseKind::Schedule:
        TRY(settings.schedule(what.name));
        break;
    case PauseKind::Campaign:
        TRY(settings.messages.campaign(what.name));
        break;
    }
    return {};
}

void auditPause(Transaction &tx, bool paused, const QString &subject)
{
    audit(tx, currentUserName(), paused ? u"pause"_s : u"resume"_s, subject);
}

} // namespace

Result<> setPaused(Workspace &workspace, const Pausable &what, bool paused)
{
    const auto settings = workspace.settings();
    TRY(requireKnown(*settings, what));
    return workspace.store().write([&](Transaction &tx) {
        setPaused(tx, what, paused);
        if (what.kind == PauseKind::Brand && !paused)
            resumeBrand(tx, settings->feeds.brands[what.name]);
        if (what.kind == PauseKind::Campaign && !paused)
            wakeParkedJobs(tx, what.name);
        auditPause(tx, paused, PauseKindNames.of(what.kind) + u':' + what.name);
    });
}

Result<> setAllQueuesPaused(Workspace &workspace, bool paused)
{
    const auto settings = workspace.settings();
    return workspace.store().write([&](Transaction &tx) {
        for (const QueuePolicy &policy : settings->policies.all())
            setPaused(tx, {PauseKind::Queue, policy.name}, paused);
        auditPause(tx, paused, u"all queues"_s);
    });
}

Result<JobId> runSchedule(Workspace &workspace, const QString &name)
{
    const Schedule schedule = TRY(workspace.settings()->schedule(name));
    return workspace.store().write([&](Transaction &tx) {
        audit(tx, currentUserName(), u"run now"_s, schedule.id());
        return runScheduleNow(tx, schedule);
    });
}

} // namespace quayside
