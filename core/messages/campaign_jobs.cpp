#include "core/messages/campaign_jobs.h"

#include "core/engine/threaded_handler.h"
#include "core/jobs/pruning.h"
#include "core/jobs/store/stored_names.h"
#include "core/messages/batch.h"

namespace quayside {
namespace {

/// A first automatic run that would reach more users waits for an operator.
constexpr qint64 MostUsersUnasked = 100;

Outcome parked(const QString &storedAs, JobId job, const QString &reason)
{
    Outcome outcome = Outcome::deferred(24h, reason);
    outcome.alsoCommit = [storedAs, job](Transaction &tx, JobState) { parkJob(tx, storedAs, job); };
    return outcome;
}

Result<std::optional<Outcome>> postponement(const Campaign &campaign, const Run &run, size_t index = 0)
{
    Store &store = run.context()->store;
    if (TRY(store.read([&](Database &db) { return isPaused(db, campaign.subject()); })))
        return parked(campaign.storedAs, run.jobs()[index].id, Tr::tr("The campaign %1 is paused.").arg(campaign.name));
    if (const Duration quiet = campaign.quietFor(store.clock().now()); quiet > 0ms)
        return Outcome::deferred(quiet, Tr::tr("The campaign %1 keeps quiet hours.").arg(campaign.name));
    return std::nullopt;
}

Result<std::optional<Outcome>> holdIfLarge(const Campaign &campaign, const Composer &composer, ShopDatabase &shop,
                                           Run &run)
{
    const Reach reach = TRY(Reach::of(run.context()->store, campaign, composer, shop, run.cancelToken()));
    if (reach.users <= MostUsersUnasked)
        return std::nullopt;
    Outcome held = Outcome::held(Tr::tr("The first run of %1 would reach %2 users. Release it to send, or cancel it. "
                                        "Among them:\n%3")
                                     .arg(campaign.name, QString::number(reach.users), reach.sample.join(u'\n')));
    held.alsoCommit = [name = campaign.storedAs, job = run.job().id](Transaction &tx, JobState) {
        noteHeldRun(tx, name, job);
    };
    return held;
}

Outcome outcomeOfRun(const Campaign &campaign, const CampaignRun &progress)
{
    Outcome outcome =
        Outcome::done(progress.reached > 0 ? JsonWriter().number("users", progress.reached).json() : QByteArray());
    if (progress.failures > 0) {
        outcome =
            Outcome::failed(Tr::tr("%n message(s) failed, and all others went out. %1", nullptr, int(progress.failures))
                                .arg(progress.firstFailure));
    }
    outcome.alsoCommit = [name = campaign.storedAs, key = campaign.schedule().job().key, progress](Transaction &tx,
                                                                                                   JobState) {
        saveRun(tx, name, {.seen = progress.seen, .total = progress.seen}); // With no job, so that a retry starts over.
        purgeEarlierRoutineJobs(tx, CampaignQueue, key);
    };
    return outcome;
}

Result<Outcome> walkAudience(const Campaign &campaign, const Composer &composer, ShopDatabase &shop, Run &run,
                             CampaignRun progress)
{
    Store &store = run.context()->store;
    for (bool isFirstPage = true;; isFirstPage = false) {
        TRY(run.cancelToken().check());
        run.cancelToken().expireAfter(run.policy().timeout);
        if (const std::optional<Outcome> later = TRY(postponement(campaign, run)))
            return *later;
        const QList<Recipient> rows = TRY(shop.page(campaign, progress.cursor));
        if (rows.isEmpty())
            return outcomeOfRun(campaign, progress);
        if (isFirstPage)
            TRY(composer.check(rows.first(), shop));

        Batch batch = TRY(Batch::plan(store, campaign, rows, progress.period));
        if (!batch.due().empty()) {
            if (progress.total == 0)
                progress.total = TRY(shop.count(campaign));
            TRY(batch.writeInbox(composer, shop, store.clock().now()));
            // The saved cursor stays before this page, whose marks are yet to be set.
            const CampaignRun before = progress;
            TRY(run.checkpoint(Recovery::Resume, [&](Transaction &tx) {
                progress = before;
                batch.record(tx, progress);
                CampaignRun saved = progress;
                saved.failures = before.failures; // Doing the page again counts its failures again.
                saveRun(tx, campaign.storedAs, saved);
            }));
            run.setProgress(double(progress.seen + rows.size()) / double(std::max<qint64>(progress.total, 1)));
        }
        TRY(batch.setMarks(shop));
        progress.seen += rows.size();
        progress.cursor = rows.last().nativeId;
    }
}

Result<Outcome> handleEvent(const MessageSettings &settings, const Campaign &campaign,
                            std::unique_ptr<ShopDatabase> &shop, Run &run, size_t index)
{
    if (const std::optional<Outcome> later = TRY(postponement(campaign, run, index)))
        return *later;
    const QByteArray &payload = run.jobs()[index].payload;
    const QString user = eventField(payload, u"user_id"_s);
    const QString occurrence =
        campaign.key.isEmpty() ? QString::fromLatin1(run.uniqueId(index)) : eventField(payload, campaign.key);
    if (user.isEmpty() || occurrence.isEmpty())
        return fail(Tr::tr("The event has no \"%1\".").arg(user.isEmpty() ? u"user_id"_s : campaign.key));

    Store &store = run.context()->store;
    const Composer composer =
        TRY(Composer::load(settings, campaign, store.clock().now(), TRY(liquid::Value::fromJson(payload))));
    if (!shop)
        shop = TRY(ShopDatabase::open(settings));
    const QList<Recipient> rows = TRY(shop->find(campaign, user));
    if (rows.isEmpty())
        return fail(Tr::tr("The audience of %1 has no user %2.").arg(campaign.name, user));
    if (rows.first().id != rows.last().id)
        return fail(Tr::tr("The id %1 fits more than one user of %2.").arg(user, campaign.name));
    TRY(composer.check(rows.first(), *shop));

    Batch batch = TRY(Batch::plan(store, campaign, rows, occurrence));
    TRY(batch.writeInbox(composer, *shop, store.clock().now()));
    CampaignRun uncounted;
    TRY(run.checkpoint(Recovery::Resume, [&](Transaction &tx) { batch.record(tx, uncounted); }, index));
    TRY(batch.setMarks(*shop));
    return batch.firstFailure().isEmpty() ? Outcome::done() : Outcome::failed(batch.firstFailure());
}

} // namespace

Result<std::optional<Outcome>> postponement(const MessageSettings &settings, const QString &storedAs, const Run &run,
                                            size_t index)
{
    if (const Campaign *campaign = settings.campaignStoredAs(storedAs))
        return postponement(*campaign, run, index);
    const QString name =
        TRY(run.context()->store.read([&](Database &db) { return latestNameOf(db, {PauseKind::Campaign, storedAs}); }));
    return parked(storedAs, run.jobs()[index].id, whyWorkWaitsForCampaign(name));
}

Result<Outcome> runCampaign(const MessageSettings &settings, Run &run)
{
    const QString storedAs = jsonText(run.job().payload, "campaign");
    if (const std::optional<Outcome> later = TRY(postponement(settings, storedAs, run)))
        return *later;
    const Campaign &campaign = *settings.campaignStoredAs(storedAs);
    Store &store = run.context()->store;
    const Instant now = store.clock().now();
    const Composer composer = TRY(Composer::load(settings, campaign, now));
    const auto shop = TRY(ShopDatabase::open(settings));
    const CampaignState state = TRY(store.read([&](Database &db) { return campaignState(db, campaign.storedAs); }));

    const JobId job = run.job().id;
    const bool isByHand = jsonField(run.job().payload, "by").has_value();
    if (!state.isApproved && !isByHand && state.heldJob != job) {
        if (const std::optional<Outcome> held = TRY(holdIfLarge(campaign, composer, *shop, run)))
            return *held;
    }
    return walkAudience(campaign, composer, *shop, run,
                        state.run.job == job ? state.run : CampaignRun{job, campaign.periodAt(now)});
}

std::shared_ptr<Handler> makeEventHandler(const MessageSettings &settings, const Campaign &campaign,
                                          const QueuePolicy &policy)
{
    return std::make_shared<ThreadedHandler>(policy.concurrency, [settings, campaign] {
        return [&settings, &campaign, shop = std::make_shared<std::unique_ptr<ShopDatabase>>()](Run &run) {
            finishEachJob(run, [&](size_t index) {
                const bool wasConnected = *shop != nullptr;
                Result<Outcome> outcome = handleEvent(settings, campaign, *shop, run, index);
                if (!outcome && outcome.error().kind != ErrorKind::Permanent) {
                    shop->reset();
                    if (wasConnected) // Servers drop idle connections, which should not delay a receipt.
                        outcome = handleEvent(settings, campaign, *shop, run, index);
                }
                return Outcome::of(outcome);
            });
        };
    });
}

} // namespace quayside
