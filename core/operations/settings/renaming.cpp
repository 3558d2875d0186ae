#include "core/operations/settings/renaming.h"

#include "core/base/platform.h"
#include "core/jobs/audit.h"
#include "core/jobs/counts.h"
#include "core/jobs/queue_renames.h"
#include "core/jobs/store/stored_names.h"
#include "core/workspace/settings/settings_text.h"
#include "core/workspace/settings_memory.h"

namespace quayside {
namespace {

Result<> requireRenamable(const Settings &settings, const QString &kind, const QString &from, const QString &to)
{
    bool isTaken = false;
    if (kind == u"brands") {
        TRY(settings.brand(from));
        isTaken = settings.feeds.brands.contains(to);
    } else if (kind == u"campaigns") {
        TRY(settings.messages.campaign(from));
        isTaken = settings.messages.campaigns.contains(to);
    } else if (kind == u"queues") {
        TRY(settings.queue(from));
        for (const QString &name : {from, to}) {
            if (isBuiltInQueue(name))
                return fail(Tr::tr("The name \"%1\" belongs to a built-in queue.").arg(name), ErrorKind::Usage);
        }
        isTaken = settings.policies.contains(to);
    } else {
        return fail(Tr::tr("\"%1\" is not one of: %2.").arg(kind, RenamableKinds.join(u", "_s)), ErrorKind::Usage);
    }
    if (isTaken)
        return fail(Tr::tr("The settings have %1.%2 already.").arg(kind, to), ErrorKind::Usage);
    return {};
}

Result<QByteArray> withReferencesToQueue(QByteArray text, const QString &from, const QString &to)
{
    const QJsonObject root = TRY(settingsAsJson(text));
    const auto follow = [&](const QStringList &path, const QJsonValue &table, const QString &key) -> Result<> {
        if (table[key] == from)
            text = TRY(withSettings(text, path, {{key, tomlText(to)}}));
        return {};
    };
    TRY(follow({u"alerts"_s}, root[u"alerts"], u"queue"_s));
    for (const auto &[kind, key] : {std::pair(u"queues"_s, u"on_success"_s),
                                    {u"queues"_s, u"on_failure"_s},
                                    {u"schedules"_s, u"queue"_s},
                                    {u"subscriptions"_s, u"queue"_s},
                                    {u"campaigns"_s, u"on"_s}}) {
        for (const QJsonObject tables = root[kind].toObject(); const QString &name : tables.keys())
            TRY(follow({kind, name}, tables[name], key));
    }
    return text;
}

Result<> moveJobs(Store &store, const QString &from, const QString &to)
{
    return TRY(store.write([&](Transaction &tx) -> Result<> {
        const StateCounts there = countJobs(tx.db).value(to);
        if (std::ranges::any_of(VisibleStates, [&](JobState state) { return isUnfinished(state) && there[state] > 0; }))
            return fail(
                Tr::tr("The store has unfinished jobs of another queue \"%1\". Cancel them, or choose another name.")
                    .arg(to));
        renameQueue(tx, from, to);
        forgetWhichSettings(tx);
        return {};
    }));
}

} // namespace

Result<> renameTable(Workspace &workspace, const QString &kind, const QString &from, const QString &to)
{
    // The store recognises a brand or a campaign under its new name, as it does after an edit by hand.
    TRY(workspace.editSettings([&](QByteArray text) -> Result<QByteArray> {
        TRY(requireRenamable(TRY(Settings::parse(text, workspace.folder())), kind, from, to));
        text = TRY(withTableRenamed(text, kind, from, to));
        if (kind == u"queues") {
            text = TRY(withReferencesToQueue(text, from, to));
            TRY(Settings::parse(text, workspace.folder()));
            TRY(moveJobs(workspace.store(), from, to));
        } else {
            const PauseKind subject = kind == u"brands" ? PauseKind::Brand : PauseKind::Campaign;
            TRY(workspace.store().write([&](Transaction &tx) { vacateName(tx, subject, to); }));
        }
        return text;
    }));
    return workspace.store().write(
        [&](Transaction &tx) { audit(tx, currentUserName(), u"rename"_s, u"%1.%2 → %3"_s.arg(kind, from, to)); });
}

} // namespace quayside
