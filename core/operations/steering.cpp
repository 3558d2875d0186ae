#include "core/operations/steering.h"

#include "core/base/platform.h"
#include "core/feeds/imports/import_actions.h"
#include "core/jobs/audit.h"
#include "core/messages/ledger.h"

namespace quayside {
namespace {

/// As the store knows it.
Result<Pausable> storedSubject(const Settings &settings, const Pausable &what)
{
    switch (what.kind) {
    case PauseKind::Queue:
        TRY(settings.queue(what.name));
        break;
    case PauseKind::Brand:
        return TRY(settings.brand(what.name)).subject();
    case PauseKind::Schedule:
        TRY(settings.schedule(what.name));
        break;
    case PauseKind::Campaign:
        return TRY(settings.messages.campaign(what.name)).subject();
    }
    return what;
}

void auditPause(Transaction &tx, bool paused, const QString &subject)
{
    audit(tx, currentUserName(), paused ? u"pause"_s : u"resume"_s, subject);
}

} // namespace

Result<> setPaused(Workspace &workspace, const Pausable &what, bool paused)
{
    const auto settings = workspace.settings();
    const Pausable stored = TRY(storedSubject(*settings, what));
    return workspace.store().write([&](Transaction &tx) {
        setPaused(tx, stored, paused);
        if (what.kind == PauseKind::Brand && !paused)
            resumeBrand(tx, settings->feeds.brands[what.name]);
        if (what.kind == PauseKind::Campaign && !paused)
            wakeParkedJobs(tx, stored.name);
        auditPause(tx, paused, PauseKindNames.of(what.kind) + u':' + what.name);
    });
}

Result<> setEverythingPaused(Workspace &workspace, bool paused)
{
    return workspace.store().write([&](Transaction &tx) {
        setEverythingPaused(tx, paused);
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
