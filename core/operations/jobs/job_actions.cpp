#include "core/operations/jobs/job_actions.h"

#include "core/base/platform.h"
#include "core/feeds/imports/import_actions.h"
#include "core/jobs/pieces.h"
#include "core/operations/jobs/outcomes.h"

#include <thread>

namespace quayside {
namespace {

constexpr auto LongestStop = 10s;

/// Lets another process have the write lock between pieces. Other programs look for it only every 100 ms, and most give
/// up after 5 s, so now and then the gap is longer.
void leaveGap(Steady::time_point &lastLongGap)
{
    const bool isLong = Steady::now() - lastLongGap >= 2s;
    std::this_thread::sleep_for(isLong ? 120ms : 2ms);
    if (isLong)
        lastLongGap = Steady::now();
}

QString describeSelection(const JobSelection &selection)
{
    if (const auto *ids = std::get_if<QList<JobId>>(&selection)) {
        QStringList names;
        for (const JobId id : ids->mid(0, 10))
            names << QString::number(id);
        return u"ids:"_s + names.join(u',') + (ids->size() > 10 ? u",…"_s : QString());
    }
    const QString text = std::get<JobFilter>(selection).text();
    return text.isEmpty() ? u"all"_s : text;
}

/// Oldest first.
QList<JobId> idsOf(Database &db, const JobSelection &selection, ActionKind kind)
{
    QList<JobId> ids;
    if (const auto *filter = std::get_if<JobFilter>(&selection)) {
        JobFilter narrowed = *filter;
        if (narrowed.states.isEmpty())
            narrowed.states = {VisibleStates.begin(), VisibleStates.end()};
        narrowed.states.removeIf([&](JobState state) { return !appliesTo(kind, state); });
        if (!narrowed.states.isEmpty())
            ids = findJobs(db, narrowed, NoLimit);
    } else {
        ids = std::get<QList<JobId>>(selection);
    }
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

class ActionRun
{
public:
    ActionRun(Workspace &workspace, Action action, ActionId id) : m_workspace(workspace), m_action(action), m_id(id) {}

    Result<ActionReport> applyTo(std::span<const JobId> ids, const OnProgress &onProgress)
    {
        auto lastLongGap = Steady::now();
        for (size_t start = 0; start < ids.size();) {
            if (onProgress)
                onProgress(double(start) / double(ids.size()));
            if (start > 0)
                leaveGap(lastLongGap);
            const std::span piece =
                TRY(m_workspace.store().read([&](Database &db) { return firstPiece(db, ids.subspan(start)); }));
            TRY(applyPiece(piece));
            start += piece.size();
        }
        for (const auto deadline = Steady::now() + LongestStop; !m_stopping.isEmpty() && Steady::now() < deadline;) {
            std::this_thread::sleep_for(20ms);
            TRY(noteStopped());
        }
        m_report.stillStopping = m_stopping.size();
        return m_report;
    }

private:
    Result<> applyPiece(std::span<const JobId> ids)
    {
        const Applied applied = TRY(m_workspace.store().write([&](Transaction &tx) {
            Applied piece = applyAction(tx, m_id, m_action, ids);
            followUpImports(tx, m_workspace.settings()->feeds, m_action.kind, piece.changed);
            return piece;
        }));
        m_report.changed += applied.changed.size();
        m_report.twins += applied.twins;
        m_stopping += applied.stopping;
        return {};
    }

    Result<> noteStopped()
    {
        QList<JobId> stopped;
        QList<JobId> cancelled;
        TRY(endJobs(m_workspace, [&](Transaction &tx, OutcomeWriter &) {
            for (const JobId id : std::as_const(m_stopping)) {
                const JobState state = loadJob(tx.db, id, 0).value_or(Job{.state = JobState::Deleted}).state;
                if (state != JobState::Running)
                    stopped << id;
                if (state == JobState::Cancelled)
                    cancelled << id;
            }
            followUpImports(tx, m_workspace.settings()->feeds, m_action.kind, cancelled);
        }));
        m_stopping.removeIf([&](JobId id) { return std::ranges::binary_search(stopped, id); });
        if (m_action.kind == ActionKind::Delete)
            return applyPiece(stopped);
        m_report.changed += cancelled.size();
        return {};
    }

    Workspace &m_workspace;
    const Action m_action;
    const ActionId m_id;
    ActionReport m_report;
    QList<JobId> m_stopping;
};

QString changeInWords(ActionKind kind, int jobs)
{
    using enum ActionKind;
    switch (kind) {
    case Retry:
        return Tr::tr("Retrying %n job(s).", nullptr, jobs);
    case Cancel:
        return Tr::tr("Cancelled %n job(s).", nullptr, jobs);
    case Delete:
        return Tr::tr("Deleted %n job(s).", nullptr, jobs);
    case Release:
        return Tr::tr("Released %n job(s).", nullptr, jobs);
    case SetPriority:
        return Tr::tr("Changed the priority of %n job(s).", nullptr, jobs);
    case RunNow:
        return Tr::tr("Made %n job(s) due.", nullptr, jobs);
    }
    std::unreachable();
}

} // namespace

QString ActionReport::describe(ActionKind kind) const
{
    QString text = changeInWords(kind, int(changed));
    if (stillStopping > 0)
        text += u' ' + Tr::tr("%n more will be cancelled once stopped.", nullptr, int(stillStopping));
    if (twins > 0)
        text += u' ' + Tr::tr("Left out %n job(s) with the key of an unfinished one.", nullptr, int(twins));
    if (unaffected > 0) {
        QStringList states;
        for (const JobState state : VisibleStates) {
            if (appliesTo(kind, state))
                states << stateInWords(state);
        }
        text += u' '
                + Tr::tr("Left out %n job(s) not found in one of these states: %1.", nullptr, int(unaffected))
                      .arg(states.join(u", "_s));
    }
    return text;
}

Result<qint64> countAffected(Workspace &workspace, ActionKind kind, const JobFilter &filter)
{
    return workspace.store().read([&](Database &db) { return qint64(idsOf(db, filter, kind).size()); });
}

Result<ActionReport> actOnJobs(Workspace &workspace, Action action, const JobSelection &selection, bool isConfirmed,
                               const OnProgress &onProgress)
{
    Store &store = workspace.store();
    TRY(endJobs(workspace));
    const QList<JobId> ids = TRY(store.read([&](Database &db) { return idsOf(db, selection, action.kind); }));
    if (ids.isEmpty())
        return ActionReport();
    if (!isConfirmed) {
        const QString question = TRY(store.read([&](Database &db) { return overtakenWarning(db, action.kind, ids); }));
        if (!question.isEmpty())
            return ActionReport{.question = question};
    }

    QString name = ActionNames.of(action.kind);
    if (action.kind == ActionKind::SetPriority)
        name += u' ' + PriorityNames.of(action.priority);
    const ActionId id = TRY(
        store.write([&](Transaction &tx) { return audit(tx, currentUserName(), name, describeSelection(selection)); }));
    ActionReport report = TRY(ActionRun(workspace, action, id).applyTo(ids, onProgress));
    report.action = id;
    if (std::holds_alternative<QList<JobId>>(selection))
        report.unaffected = ids.size() - report.changed - report.stillStopping - report.twins;
    return report;
}

Result<QString> undoAction(Workspace &workspace, std::optional<ActionId> named)
{
    Store &store = workspace.store();
    const std::optional<ActionId> last = TRY(store.read(undoableAction));
    const std::optional<ActionId> id = named ? named : last;
    if (!id || !TRY(store.read([&](Database &db) { return canUndo(db, *id); })))
        return fail(Tr::tr("There is nothing to undo."));
    const AuditRecord action = TRY(store.read([&](Database &db) { return auditRecords(db, 1, *id); })).value(0);

    qint64 restored = 0;
    const auto undoNextPiece = [&](Transaction &tx) {
        std::optional<QList<JobId>> piece = undoPiece(tx, *id);
        if (piece)
            followUpUndo(tx, *piece);
        return piece;
    };
    auto lastLongGap = Steady::now();
    while (const auto piece = TRY(store.write(undoNextPiece))) {
        restored += piece->size();
        leaveGap(lastLongGap);
    }
    // Recorded last, so that an undo that is cut short can be asked for again. A plain "undo" closes all before it.
    TRY(store.write([&](Transaction &tx) {
        audit(tx, currentUserName(), id == last ? u"undo"_s : u"undo earlier"_s, action.action + u' ' + action.subject,
              restored);
    }));

    QString text = Tr::tr("Took back \"%1\" for %n job(s).", nullptr, int(restored)).arg(action.action);
    if (restored < action.jobs)
        text += u' ' + Tr::tr("%n had moved on since.", nullptr, int(action.jobs - restored));
    return text;
}

Result<QList<AuditRecord>> listAudit(Workspace &workspace, int limit)
{
    return workspace.store().read([&](Database &db) { return auditRecords(db, limit); });
}

} // namespace quayside
