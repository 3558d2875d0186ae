#include "core/messages/batch.h"

#include "core/messages/channels/failed_mail.h"
#include "core/messages/channels/mail_carrier.h"

#include <ranges>

namespace quayside {
namespace {

/// Leaves out users whose rows refuse the mark. The ledger still keeps them from getting anything twice.
Result<> markThoseWhoCanBe(ShopDatabase &shop, const Campaign &campaign, const QVariantList &ids)
{
    Result<> marked = ids.isEmpty() ? Result<>() : shop.setMarks(campaign, ids);
    if (marked || marked.error().kind != ErrorKind::Permanent)
        return marked;
    if (ids.size() == 1)
        return {};
    TRY(markThoseWhoCanBe(shop, campaign, ids.first(ids.size() / 2)));
    return markThoseWhoCanBe(shop, campaign, ids.sliced(ids.size() / 2));
}

Result<QStringList> addressesOf(const Recipient &user, const Carrier &carrier)
{
    return carrier.addressesIn(user.row.at(carrier.addressField()));
}

bool hasCorrectedAddress(Database &db, const LedgerKey &key, const Recipient &user)
{
    const QStringList failed = failedAddresses(db, key);
    if (failed.isEmpty())
        return false;
    const QStringList current = addressesOf(user, mailCarrier()).value_or(QStringList());
    return !current.isEmpty() && failed.count(current.first()) < failed.size();
}

} // namespace

Result<Batch> Batch::plan(Store &store, const Campaign &campaign, const QList<Recipient> &rows,
                          const QString &occurrence)
{
    Batch batch(campaign);
    const bool hasRowKey = !campaign.key.isEmpty() && campaign.eventQueue.isEmpty();
    const bool hasMail = campaign.channels.contains(Channel::Email);
    TRY(store.read([&](Database &db) {
        QSet<std::pair<QString, QString>> seen; // A join may give a user twice.
        seen.reserve(rows.size());
        for (const Recipient &user : rows) {
            Due due{&user, {campaign.storedAs, user.id, hasRowKey ? user.key : occurrence}, campaign.channels};
            // The mark is set when mail is queued, so it does not say that the mail arrived.
            const bool isOwedMail = hasMail && hasCorrectedAddress(db, due.key, user);
            if ((user.isMarked && !isOwedMail) || seen.contains({user.id, due.key.occurrence}))
                continue;
            seen.insert({user.id, due.key.occurrence});
            for (const Channel settled :
                 user.isMarked ? campaign.channels : settledChannels(db, due.key, campaign.channels)) {
                if (settled != Channel::Email || !isOwedMail)
                    due.channels.removeOne(settled);
            }
            if (due.channels.isEmpty())
                batch.m_unmarked << user.nativeId;
            else
                batch.m_due.push_back(std::move(due));
        }
    }));
    return batch;
}

void Batch::Line::fail(const QString &why)
{
    state = LedgerState::Failed;
    detail = why;
    jobs.clear();
    due->hasFailed = true;
}

Result<> Batch::composeJobs(const Composer &composer, Line &line)
{
    const LedgerKey &key = line.due->key;
    const Carrier &carrier = *carrierOf(line.channel);
    const QStringList addresses = TRY(addressesOf(*line.due->user, carrier));
    if (addresses.isEmpty()) {
        line.state = LedgerState::Skipped;
        line.detail = carrier.whyNoAddress();
        return {};
    }
    line.state = LedgerState::Queued;
    for (const JsonWriter &content : TRY(composer.payloads(carrier, *line.due->user))) {
        for (const QString &address : addresses) {
            JsonWriter payload = content;
            payload.text("to", address)
                .text("campaign", key.campaign)
                .text("user", key.user)
                .text("occurrence", key.occurrence);
            line.jobs.push_back({payload.json(), key.jobPrefix() + QByteArray::number(qint64(line.jobs.size()))});
        }
    }
    return {};
}

Result<> Batch::writeInbox(const Composer &composer, ShopDatabase &shop, Instant now)
{
    std::vector<InboxEntry> entries;
    std::vector<size_t> lineOfEntry;
    for (Due &due : m_due) {
        for (const Channel channel : std::as_const(due.channels)) {
            Line &line = m_lines.emplace_back(Line{&due, channel});
            const Result<> composed =
                channel != Channel::Inbox
                    ? composeJobs(composer, line)
                    : composer.inboxMessages(*due.user).transform([&](QList<InboxMessage> messages) {
                          entries.push_back({due.user, due.key.occurrence, std::move(messages)});
                          lineOfEntry.push_back(m_lines.size() - 1);
                      });
            if (!composed)
                line.fail(composed.error().message);
        }
    }
    if (!entries.empty())
        TRY(shop.writeInbox(m_campaign->storedAs, entries, now));
    for (const auto &[entry, line] : std::views::zip(entries, lineOfEntry)) {
        if (!entry.refusal.isEmpty())
            m_lines[line].fail(entry.refusal);
    }
    return {};
}

void Batch::record(Transaction &tx, CampaignRun &run) const
{
    std::map<Channel, std::vector<NewJob>> jobs;
    qint64 inboxes = 0;
    const Due *lastReached = nullptr;
    for (const Line &line : m_lines) {
        if (line.state == LedgerState::Failed && run.failures++ == 0)
            run.firstFailure = Tr::tr("User %1: %2").arg(line.due->key.user, line.detail);
        const bool isNews = enterInLedger(tx, {line.due->key, line.channel, line.state, line.detail});
        const std::vector<NewJob> again =
            !isNews && line.channel == Channel::Email ? replaceFailedMail(tx, line.jobs) : std::vector<NewJob>();
        if (!isNews && again.empty())
            continue;
        inboxes += line.state == LedgerState::Sent;
        if (line.state == LedgerState::Queued)
            std::ranges::copy(isNews ? line.jobs : again, std::back_inserter(jobs[line.channel]));
        if (line.state <= LedgerState::Queued)
            run.reached += std::exchange(lastReached, line.due) != line.due;
    }
    countSent(tx, m_campaign->storedAs, inboxes * m_campaign->templates.size());
    for (const auto &[channel, ofChannel] : jobs)
        pushJobs(tx, {carrierOf(channel)->queue(), m_campaign->priority}, ofChannel);
}

Result<> Batch::setMarks(ShopDatabase &shop) const
{
    if (m_campaign->mark.isEmpty())
        return {};
    QVariantList ids = m_unmarked;
    for (const Due &due : m_due) {
        if (!due.hasFailed)
            ids << due.user->nativeId;
    }
    return markThoseWhoCanBe(shop, *m_campaign, ids);
}

QString Batch::firstFailure() const
{
    const auto failed = std::ranges::find(m_lines, LedgerState::Failed, &Line::state);
    return failed == m_lines.end() ? QString() : failed->detail;
}

Result<Reach> Reach::of(Store &store, const Campaign &campaign, const Composer &composer, ShopDatabase &shop,
                        const CancelToken &cancel)
{
    constexpr qsizetype SampleSize = 5;
    const QString period = campaign.periodAt(store.clock().now());
    Reach reach;
    for (QVariant after;;) {
        TRY(cancel.check());
        const QList<Recipient> rows = TRY(shop.page(campaign, after));
        if (rows.isEmpty())
            return reach;
        if (std::exchange(after, rows.last().nativeId).isNull())
            TRY(composer.check(rows.first(), shop));
        const Batch batch = TRY(Batch::plan(store, campaign, rows, period));
        reach.users += std::ssize(batch.due());
        for (const Batch::Due &due : batch.due()) {
            if (reach.sample.size() == SampleSize)
                break;
            const Result<QList<InboxMessage>> messages = composer.inboxMessages(*due.user);
            const QString who = QStringList{due.key.user, due.user->row.at(u"email").text()}.join(u' ').simplified();
            reach.sample << who + u": "_s + (messages ? messages->first().subject : messages.error().message);
            if (messages && !reach.firstMessage)
                reach.firstMessage = messages->first();
        }
    }
}

} // namespace quayside
