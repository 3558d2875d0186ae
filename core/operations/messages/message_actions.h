#pragma once

#include "core/messages/batch.h"
#include "core/workspace/workspace.h"

namespace quayside {

/// Whom a run would reach now.
Result<Reach> reachOfCampaign(Workspace &workspace, const QString &name, const CancelToken &cancel = {});
/// Queues a run, unless one is unfinished. Returns a sentence that says which. It first checks the templates.
Result<QString> sendCampaign(Workspace &workspace, const QString &name, std::optional<Instant> at = {});
/// Cancels its run, and its mail and notifications that have not gone out. Returns how many jobs that were.
Result<qint64> cancelCampaign(Workspace &workspace, const QString &name);
/// Tries the database, the templates and the APNs key. Returns a sentence. `settings` may be a draft.
Result<QString> checkCampaign(Workspace &workspace, const QString &name, std::shared_ptr<const Settings> settings = {});

/// A template as it stands in an editor, with whom to fill it in for.
struct Draft
{
    QString campaign;
    QString name;
    QString source;
    QString user; ///< Empty for the first of the audience, or the user of the latest event.
};

struct Preview
{
    QString user;
    QString subject;
    QString html;
    QString mail;
    QString notification;
};

Result<QString> readTemplate(Workspace &workspace, const QString &name);
/// Refuses to save what cannot be parsed, since a running engine would use it at once, and over a file that
/// no longer reads as `before`.
Result<> saveTemplate(Workspace &workspace, const QString &name, const QString &before, const QString &source);
Result<Preview> previewDraft(Workspace &workspace, const Draft &draft);
/// `to` is a mail address, or the id of a user whose inbox gets it. The campaign's ledger is left alone.
Result<> sendTestMessage(Workspace &workspace, const Draft &draft, const QString &to);

/// `address` is a mail address or a device token.
Result<> setSuppressed(Workspace &workspace, const QString &address, bool suppressed);

} // namespace quayside
