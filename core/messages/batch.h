#pragma once

#include "core/jobs/store/store.h"
#include "core/messages/composer.h"
#include "core/messages/ledger.h"

namespace quayside {

/// Takes some rows of an audience through their channels. The steps come in this order, and a crash between any two
/// is made good by doing all of them again: writeInbox(), record(), setMarks().
class Batch
{
public:
    /// A user who is still owed something.
    struct Due
    {
        const Recipient *user = nullptr;
        LedgerKey key;
        QList<Channel> channels;
        bool hasFailed = false;
    };

    /// Looks the rows up in the ledger. A key in a row takes the place of `occurrence`. The campaign and the rows must
    /// outlive the batch.
    static Result<Batch> plan(Store &store, const Campaign &campaign, const QList<Recipient> &rows,
                              const QString &occurrence);

    const std::vector<Due> &due() const { return m_due; }

    /// Composes for every channel, and writes the inbox's share.
    Result<> writeInbox(const Composer &composer, ShopDatabase &shop, Instant now);
    /// Enters all in the ledger, pushes the jobs for mail and notifications, and adds what is new to `run`.
    void record(Transaction &tx, CampaignRun &run) const;
    Result<> setMarks(ShopDatabase &shop) const;
    /// Empty if nothing failed.
    QString firstFailure() const;

private:
    struct Line
    {
        Due *due = nullptr;
        Channel channel = Channel::Inbox;
        LedgerState state = LedgerState::Sent;
        QString detail;
        std::vector<NewJob> jobs;

        void fail(const QString &why);
    };

    explicit Batch(const Campaign &campaign) : m_campaign(&campaign) {}
    static Result<> composeJobs(const Composer &composer, Line &line);

    const Campaign *m_campaign;
    std::vector<Due> m_due;
    std::vector<Line> m_lines;
    QVariantList m_unmarked; ///< Got everything earlier, but lack the mark.
};

/// Whom a run would reach. Finding out walks the whole audience, and sends nothing.
struct Reach
{
    qint64 users = 0;
    QStringList sample; ///< A line for each of the first few.
    std::optional<InboxMessage> firstMessage;

    static Result<Reach> of(Store &store, const Campaign &campaign, const Composer &composer, ShopDatabase &shop,
                            const CancelToken &cancel);
};

} // namespace quayside
