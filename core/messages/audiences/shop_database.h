#pragma once

#include "core/messages/campaign.h"

#include <QVariant>

namespace quayside {

/// One row of an audience.
struct Recipient
{
    QVariant nativeId; ///< As the database has it.
    QString id;
    liquid::Value row;
    QString key; ///< The field that the campaign's `key` names, as the ledger spells it.
    bool isMarked = false;
};

struct InboxMessage
{
    QString subject;
    QString markdown;
};

/// All that one user's inbox gets for one occurrence.
struct InboxEntry
{
    const Recipient *recipient = nullptr;
    QString occurrence;
    QList<InboxMessage> messages;
    QString refusal; ///< Why the database would not take it.
};

constexpr int AudiencePage = 5000;

/// The shop's own database, which holds audiences and the inbox. It belongs to the thread that opened it, and blocks.
class ShopDatabase
{
public:
    static Result<std::unique_ptr<ShopDatabase>> open(const MessageSettings &settings);
    virtual ~ShopDatabase() = default;

    /// The rows that follow the native id `after`, or the first if it is null. Empty at the end.
    virtual Result<QList<Recipient>> page(const Campaign &campaign, const QVariant &after) = 0;
    virtual Result<QList<Recipient>> find(const Campaign &campaign, const QString &id) = 0;
    virtual Result<qint64> count(const Campaign &campaign) = 0;
    /// Whether a field that one row lacks is in another.
    virtual bool someUserHas(const QString &field) = 0;

    /// Writes the entries that were not written before. After an error, any of them may have been.
    virtual Result<> writeInbox(const QString &campaign, std::span<InboxEntry> entries, Instant now) = 0;
    virtual Result<> setMarks(const Campaign &campaign, const QVariantList &nativeIds) = 0;
};

Result<std::unique_ptr<ShopDatabase>> openShop(const SqlDatabase &database, const MessageSettings &settings);
Result<std::unique_ptr<ShopDatabase>> openShop(const MongoDatabase &database, const MessageSettings &settings);

inline Result<std::unique_ptr<ShopDatabase>> ShopDatabase::open(const MessageSettings &settings)
{
    return std::visit([&](const auto &database) { return openShop(database, settings); }, settings.database);
}

} // namespace quayside
