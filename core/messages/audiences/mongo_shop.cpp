#include "core/databases/bson_values.h"
#include "core/databases/mongo_client.h"
#include "core/messages/audiences/shop_database.h"

#include <QCryptographicHash>

#include <future>

namespace quayside {
namespace {

Bson idIsAmong(const bson_t *ids)
{
    return Bson(BCON_NEW("_id", "{", "$in", BCON_ARRAY(ids), "}"));
}

/// Some servers leave out the errors' text once a reply has a MiB of it, and others give no key.
bool wasWrittenBefore(const liquid::Value &refusal)
{
    const liquid::Value key = refusal.at(u"keyPattern");
    return refusal.at(u"code").whole() == MONGOC_ERROR_DUPLICATE_KEY
           && ((key.size() == 1 && key.at(u"_id").isNumber())
               || refusal.at(u"errmsg").text().contains(u" index: _id_ "));
}

class MongoShop final : public ShopDatabase
{
public:
    MongoShop(MongoClient client, const MessageSettings &settings, std::unique_ptr<MongoShop> twin)
        : m_twin(std::move(twin)), m_client(std::move(client)), m_users(collectionOf(m_client, settings.users)),
          m_inbox(collectionOf(m_client, settings.inbox))
    {
        for (const QString &field : settings.inboxFields)
            m_fields << field.toUtf8();
    }

    Result<QList<Recipient>> page(const Campaign &campaign, const QVariant &after) override
    {
        const Bson options(BCON_NEW("hint", "{", "_id", BCON_INT32(1), "}", "sort", "{", "_id", BCON_INT32(1), "}",
                                    "limit", BCON_INT64(AudiencePage), "batchSize", BCON_INT32(AudiencePage)));
        if (!after.isNull()) { // Unlike $gt, a bound on the index goes on from ids of one type to those of the next.
            const Bson bound(bson_new());
            appendNativeId(bound.get(), "_id", after);
            BSON_APPEND_DOCUMENT(options.get(), "min", bound.get());
        }
        auto users = TRY(select(campaign, TRY(filterOf(campaign)), options));
        if (!users.isEmpty() && users.first().nativeId == after)
            users.removeFirst();
        return users;
    }

    Result<QList<Recipient>> find(const Campaign &campaign, const QString &id) override
    {
        const Bson audience = TRY(filterOf(campaign));
        const Bson byId = idIsAmong(idsSpelt(id).get());
        const Bson both(BCON_NEW("$and", "[", BCON_DOCUMENT(byId.get()), BCON_DOCUMENT(audience.get()), "]"));
        return select(campaign, both, {});
    }

    Result<qint64> count(const Campaign &campaign) override
    {
        bson_error_t error;
        const Bson filter = TRY(filterOf(campaign));
        const qint64 users =
            mongoc_collection_count_documents(m_users.get(), filter.get(), nullptr, nullptr, nullptr, &error);
        return users < 0 ? Result<qint64>(mongoFailure(error)) : users;
    }

    bool someUserHas(const QString &field) override
    {
        const QByteArray name = field.toUtf8();
        const auto users = select({}, Bson(BCON_NEW(name.constData(), "{", "$exists", BCON_BOOL(true), "}")),
                                  Bson(BCON_NEW("limit", BCON_INT64(1))));
        return users && !users->isEmpty();
    }

    Result<> writeInbox(const QString &campaign, std::span<InboxEntry> entries, Instant now) override
    {
        return inHalves(entries, [&](MongoShop &shop, auto part) { return shop.insert(campaign, part, now); });
    }

    Result<> setMarks(const Campaign &campaign, const QVariantList &nativeIds) override
    {
        return inHalves(std::span(nativeIds), [&](MongoShop &shop, auto part) { return shop.mark(campaign, part); });
    }

private:
    /// The server works on a connection's writes with one core, so a large write is shared between two.
    template <typename Item, typename Write>
    Result<> inHalves(std::span<Item> items, const Write &write)
    {
        constexpr size_t FewestToShare = 200;
        if (items.size() < FewestToShare)
            return write(*this, items);
        auto second = std::async(std::launch::async, [&] { return write(*m_twin, items.subspan(items.size() / 2)); });
        Result<> first = write(*this, items.first(items.size() / 2));
        TRY(second.get());
        return first;
    }

    Result<> insert(const QString &campaign, std::span<InboxEntry> entries, Instant now)
    {
        const Bson options(BCON_NEW("ordered", BCON_BOOL(false)));
        const Bson unchecked(BCON_NEW("validate", BCON_BOOL(false)));
        const std::unique_ptr<mongoc_bulk_operation_t, Destroyer<mongoc_bulk_operation_destroy>> bulk(
            mongoc_collection_create_bulk_operation_with_opts(m_inbox.get(), options.get()));
        const qint64 seconds = toDateTime(now).toSecsSinceEpoch();
        const Bson document(bson_new());
        std::vector<InboxEntry *> owners;
        bson_error_t error;
        for (InboxEntry &entry : entries) {
            for (qsizetype i = 0; i < entry.messages.size(); ++i) {
                describe(document.get(), campaign, entry, i, seconds);
                if (!mongoc_bulk_operation_insert_with_opts(bulk.get(), document.get(), unchecked.get(), &error))
                    return mongoFailure(error);
                owners.push_back(&entry);
            }
        }
        bson_t rawReply;
        const bool isWritten = mongoc_bulk_operation_execute(bulk.get(), &rawReply, &error) != 0;
        const liquid::Value reply = fieldsOf(&rawReply);
        bson_destroy(&rawReply);

        const liquid::List refusals = reply.at(u"writeErrors").flattened();
        const bool isAccountedFor = reply.at(u"nInserted").whole() + std::ssize(refusals) == std::ssize(owners);
        if (!isWritten && (!isAccountedFor || reply.at(u"writeConcernErrors").size() > 0))
            return mongoFailure(error);
        for (const liquid::Value &refusal : refusals) {
            if (!wasWrittenBefore(refusal))
                owners.at(refusal.at(u"index").whole())->refusal =
                    Tr::tr("MongoDB says: %1").arg(refusal.at(u"errmsg").text());
        }
        return {};
    }

    Result<> mark(const Campaign &campaign, std::span<const QVariant> nativeIds)
    {
        const Bson ids(bson_new());
        for (size_t i = 0; i < nativeIds.size(); ++i)
            appendNativeId(ids.get(), QByteArray::number(qint64(i)).constData(), nativeIds[i]);
        const QByteArray mark = campaign.mark.toUtf8();
        const Bson change(BCON_NEW("$set", "{", mark.constData(), BCON_BOOL(true), "}"));
        const Bson users = idIsAmong(ids.get());
        Result<> marked = updateUsers(users, change);
        if (marked || marked.error().kind != ErrorKind::Permanent)
            return marked;

        // $set makes the documents on its path where they are missing, but not where they are null.
        for (qsizetype dot = mark.indexOf('.'); dot > 0; dot = mark.indexOf('.', dot + 1)) {
            const QByteArray parent = mark.first(dot);
            const QByteArray value = '$' + parent;
            const Bson blank(BCON_NEW("$and", "[", BCON_DOCUMENT(users.get()), "{", "$expr", "{", "$in", "[",
                                      BCON_UTF8(value.constData()), "[", BCON_NULL, BCON_UTF8(""), BCON_UTF8("null"),
                                      "]", "]", "}", "}", "]"));
            TRY(updateUsers(blank, Bson(BCON_NEW("$set", "{", parent.constData(), "{", "}", "}"))));
        }
        return updateUsers(users, change);
    }

    Result<> updateUsers(const Bson &filter, const Bson &change)
    {
        bson_error_t error;
        if (!mongoc_collection_update_many(m_users.get(), filter.get(), change.get(), nullptr, nullptr, &error))
            return mongoFailure(error);
        return {};
    }

    static Result<Bson> filterOf(const Campaign &campaign)
    {
        const QByteArray json = campaign.audience.toUtf8();
        bson_error_t error;
        if (Bson filter{bson_new_from_json(reinterpret_cast<const uint8_t *>(json.constData()), json.size(), &error)})
            return filter;
        return fail(Tr::tr("The audience is not a filter in JSON: %1").arg(QString::fromUtf8(error.message)),
                    ErrorKind::Usage);
    }

    Result<QList<Recipient>> select(const Campaign &campaign, const Bson &filter, const Bson &options)
    {
        const std::unique_ptr<mongoc_cursor_t, Destroyer<mongoc_cursor_destroy>> cursor(
            mongoc_collection_find_with_opts(m_users.get(), filter.get(), options.get(), nullptr));
        QList<Recipient> users;
        for (const bson_t *user = nullptr; mongoc_cursor_next(cursor.get(), &user);) {
            liquid::Object fields = fieldsOf(user);
            const liquid::Value id = fields.find(u"_id") ? *fields.find(u"_id") : liquid::Value();
            fields.members.emplace_back(u"id"_s, id);
            const liquid::Value row = std::move(fields);
            const liquid::Value flag = campaign.mark.isEmpty() ? liquid::Value() : row.at(campaign.mark);
            users << Recipient{nativeIdOf(user), ledgerIdOf(user, id), row, row.at(campaign.key).text(),
                               flag.isTruthy() && !flag.equals(qint64(0))};
        }
        if (bson_error_t error; mongoc_cursor_error(cursor.get(), &error))
            return mongoFailure(error);
        return users;
    }

    /// The id comes from the ledger's key, so that a second insert of the same message is refused.
    void describe(bson_t *document, const QString &campaign, const InboxEntry &entry, qsizetype index, qint64 seconds)
    {
        m_hash.reset();
        m_hash.addData(QStringList{campaign, entry.recipient->id, entry.occurrence, QString::number(index)}
                           .join(QChar::Null)
                           .toUtf8());
        bson_oid_t id;
        bson_oid_init_from_data(&id, reinterpret_cast<const uint8_t *>(m_hash.resultView().data()));
        bson_reinit(document);
        BSON_APPEND_OID(document, "_id", &id);
        for (const InboxField field : InboxFieldNames.values()) {
            const char *name = m_fields[qsizetype(field)].constData();
            if (*name == '\0')
                continue;
            if (field == InboxField::User)
                appendNativeId(document, name, entry.recipient->nativeId);
            else if (field == InboxField::Subject)
                appendBsonText(document, name, entry.messages[index].subject);
            else if (field == InboxField::Message)
                appendBsonText(document, name, entry.messages[index].markdown);
            else if (field == InboxField::CreatedAt)
                BSON_APPEND_INT64(document, name, seconds);
            else
                BSON_APPEND_BOOL(document, name, false);
        }
    }

    const std::unique_ptr<MongoShop> m_twin;
    const MongoClient m_client;
    const Collection m_users;
    const Collection m_inbox;
    QByteArrayList m_fields;
    QCryptographicHash m_hash{QCryptographicHash::Sha256};
};

} // namespace

Result<std::unique_ptr<ShopDatabase>> openShop(const MongoDatabase &database, const MessageSettings &settings)
{
    const auto connect = [&](std::unique_ptr<MongoShop> twin) -> Result<std::unique_ptr<MongoShop>> {
        return std::make_unique<MongoShop>(TRY(openMongoClient(database)), settings, std::move(twin));
    };
    return TRY(connect(TRY(connect({}))));
}

} // namespace quayside
