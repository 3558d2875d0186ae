#include "core/workspace/settings_memory.h"

#include "core/feeds/imports/import_actions.h"
#include "core/jobs/pruning.h"
#include "core/jobs/queue_renames.h"
#include "core/jobs/store/stored_names.h"
#include "core/messages/ledger.h"

namespace quayside {
namespace {

void rememberQueues(Transaction &tx, const Settings &settings)
{
    const bool wasRenameCutShort = !tx.db.exists("SELECT 1 FROM settings_digest");
    for (const QString &former : renamedQueues(tx.db).keys()) {
        if (!settings.policies.contains(former))
            continue;
        if (const QString present = presentNameOf(tx.db, former);
            wasRenameCutShort && !settings.policies.contains(present))
            renameQueue(tx, present, former);
        else
            forgetFormerName(tx, former);
    }
    for (const QueuePolicy &policy : settings.policies.all()) {
        const bool isStated = settings.statedQueues.contains(policy.name);
        saveKeepPeriod(tx, policy.name, policy.keptFor(), isStated);
        if (isStated)
            saveUniquePeriod(tx, policy.name, policy.uniqueFor);
    }
}

void rememberBrands(Transaction &tx, const FeedSettings &feeds, const QDir &folder)
{
    const auto subjectOf = [&](const Brand &brand) {
        // A folder in the workspace is the same one after the workspace has moved.
        QString url = brand.location.displayText();
        if (url.startsWith(folder.absolutePath() + u'/'))
            url = folder.relativeFilePath(url);
        // Brands that share a server may differ only in their folders.
        return NamedSubject{brand.id,
                            url + u'\n' + QString::fromUtf8(brand.folders[std::to_underlying(Folder::Upload)])};
    };
    for (const NameChange &change :
         matchStoredNames(tx, PauseKind::Brand, transformed(feeds.brands.values(), subjectOf))) {
        showBrandNameInJobs(tx, change.storedAs, change.name);
        if (change.hasReturned)
            wakeImports(tx, change.storedAs);
    }
}

void rememberCampaigns(Transaction &tx, const MessageSettings &messages)
{
    const auto subjectOf = [](const Campaign &campaign) {
        // With another `repeat`, the ledger would not tell who has had the message.
        const QStringList likeness{campaign.audience.simplified(),
                                   QString::number(campaign.repeat.value_or(0ms).count())};
        return NamedSubject{campaign.name, (likeness + campaign.templates).join(u'\n'),
                            campaign.eventQueue + u' ' + ChannelNames.of(campaign.channels).join(u' ')};
    };
    for (const NameChange &change :
         matchStoredNames(tx, PauseKind::Campaign, transformed(messages.campaigns.values(), subjectOf))) {
        if (change.hasReturned)
            wakeParkedJobs(tx, change.storedAs);
    }
}

} // namespace

bool areRemembered(Database &db, const Settings &settings)
{
    return db.exists("SELECT 1 FROM settings_digest WHERE digest = ?", settings.digest);
}

void remember(Transaction &tx, const Settings &settings, const QDir &folder)
{
    rememberQueues(tx, settings);
    rememberBrands(tx, settings.feeds, folder);
    rememberCampaigns(tx, settings.messages);
    forgetWhichSettings(tx);
    tx.db.run("INSERT INTO settings_digest VALUES (?)", settings.digest);
}

void forgetWhichSettings(Transaction &tx)
{
    tx.db.run("DELETE FROM settings_digest");
}

void applyStoredNames(Database &db, Settings &settings)
{
    const QMap<QString, QString> brands = storedNames(db, PauseKind::Brand);
    for (Brand &brand : settings.feeds.brands)
        brand.storedAs = brands.value(brand.id, brand.id);
    const QMap<QString, QString> campaigns = storedNames(db, PauseKind::Campaign);
    for (Campaign &campaign : settings.messages.campaigns)
        campaign.storedAs = campaigns.value(campaign.name, campaign.name);
}

} // namespace quayside
