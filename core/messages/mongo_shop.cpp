#include "core/messages/shop_database.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <mongoc/mongoc.h>

#include <future>

namespace quayside {
namespace {

template <auto Destroy>
struct Destroyer
{
    void operator()(auto *object) const { Destroy(object); }
};

using Bson = std::unique_ptr<_bson_t, Destroyer<bson_destroy>>; // A template would drop bson_t's alignment.
using Collection = std::unique_ptr<mongoc_collection_t, Destroyer<mongoc_collection_destroy>>;
using MongoClient = std::unique_ptr<mongoc_client_t, Destroyer<mongoc_client_destroy>>;

Failure mongoFailure(const bson_error_t &error)
{
    enum ServerCode { BadValue = 2, PathNotViable = 28, DocumentValidationFailure = 121 };
    const uint32_t code = error.domain == MONGOC_ERROR_SERVER ? error.code : 0;
    const bool isAboutTheData = code == PathNotViable || code == DocumentValidationFailure;
    return fail(Tr::tr("MongoDB says: %1").arg(QString::fromUtf8(error.message)), isAboutTheData ? ErrorKind::Permanent
                                                                                  : code == BadValue
                                                                                      ? ErrorKind::Usage
                                                                                      : ErrorKind::Unreachable);
}

liquid::Value valueOfBson(const bson_iter_t &at);

liquid::Object objectOfBson(bson_iter_t members)
{
    liquid::Object object{.isOpen = true};
    while (bson_iter_next(&members))
        object.members.emplace_back(QString::fromUtf8(bson_iter_key(&members)), valueOfBson(members));
    return object;
}

liquid::Value valueOfBson(const bson_iter_t &at)
{
    bson_iter_t inner;
    const auto &value = bson_iter_value(const_cast<bson_iter_t *>(&at))->value;
    const auto hex = [](const uint8_t *bytes, qsizetype size) {
        return QString::fromLatin1(QByteArray::fromRawData(reinterpret_cast<const char *>(bytes), size).toHex());
    };
    switch (bson_iter_type(&at)) {
    case BSON_TYPE_UTF8:
        return QString::fromUtf8(value.v_utf8.str, value.v_utf8.len);
    case BSON_TYPE_BOOL:
        return value.v_bool;
    case BSON_TYPE_INT32:
    case BSON_TYPE_INT64:
        return qint64(bson_iter_as_int64(&at));
    case BSON_TYPE_DOUBLE:
        return value.v_double;
    case BSON_TYPE_DECIMAL128: {
        std::array<char, BSON_DECIMAL128_STRING> digits{};
        bson_decimal128_to_string(&value.v_decimal128, digits.data());
        return QString::fromLatin1(digits.data());
    }
    case BSON_TYPE_DATE_TIME:
        return toIsoText(Instant(Duration(value.v_datetime)));
    case BSON_TYPE_OID:
        return hex(value.v_oid.bytes, sizeof value.v_oid.bytes);
    case BSON_TYPE_BINARY:
        return hex(value.v_binary.data, value.v_binary.data_len);
    case BSON_TYPE_DOCUMENT:
        return bson_iter_recurse(&at, &inner) ? objectOfBson(inner) : liquid::Value();
    case BSON_TYPE_ARRAY: {
        liquid::List items;
        for (const bool isOpen = bson_iter_recurse(&at, &inner); isOpen && bson_iter_next(&inner);)
            items.push_back(valueOfBson(inner));
        return items;
    }
    default:
        return {};
    }
}

/// A native id is the bytes of a document that holds only `_id`.
QByteArray nativeIdOf(const bson_t *user)
{
    bson_t only = BSON_INITIALIZER;
    if (bson_iter_t id; bson_iter_init_find(&id, user, "_id"))
        bson_append_iter(&only, nullptr, 0, &id);
    QByteArray bytes(reinterpret_cast<const char *>(bson_get_data(&only)), only.len);
    bson_destroy(&only);
    return bytes;
}

/// A user's name in the ledger. Text that reads like an id of another type gets quotes, since 7 and "7" are two users.
QString ledgerIdOf(const bson_t *user, const liquid::Value &id)
{
    static const QRegularExpression ambiguous(
        uR"(\A(-?\d[\d.]*([eE][-+]?\d+)?|[0-9a-f]{24}|[0-9a-f]{32}|true|false|\d{4}-.*Z|".*)\z)"_s,
        QRegularExpression::DotMatchesEverythingOption);
    bson_iter_t native;
    const bool isText = bson_iter_init_find(&native, user, "_id") && BSON_ITER_HOLDS_UTF8(&native);
    return isText && id.text().contains(ambiguous) ? u"\"%1\""_s.arg(id.text()) : id.text();
}

void appendNativeId(bson_t *document, const char *name, const QVariant &nativeId)
{
    const QByteArray bytes = nativeId.toByteArray();
    bson_iter_t id;
    if (bson_iter_init_from_data(&id, reinterpret_cast<const uint8_t *>(bytes.data()), bytes.size())
        && bson_iter_next(&id))
        bson_append_iter(document, name, -1, &id);
}

void appendBsonText(bson_t *document, const char *name, const QString &text)
{
    const QByteArray bytes = text.toUtf8();
    bson_append_utf8(document, name, -1, bytes.constData(), int(bytes.size()));
}

Bson idIsAmong(const bson_t *ids)
{
    return Bson(BCON_NEW("_id", "{", "$in", BCON_ARRAY(ids), "}"));
}

class MongoShop final : public ShopDatabase
{
public:
    MongoShop(MongoClient client, const char *database, const MessageSettings &settings,
              std::unique_ptr<MongoShop> twin = {})
        : m_twin(std::move(twin)), m_client(std::move(client)),
          m_users(mongoc_client_get_collection(m_client.get(), database, settings.users.toUtf8().constData())),
          m_inbox(mongoc_client_get_collection(m_client.get(), database, settings.inbox.toUtf8().constData()))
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
        auto users = TRY(select(campaign.mark, TRY(filterOf(campaign)), options));
        if (!users.isEmpty() && users.first().nativeId == after)
            users.removeFirst();
        return users;
    }

    Result<QList<Recipient>> find(const Campaign &campaign, const QString &id) override
    {
        const Bson spellings(bson_new());
        const QByteArray text = id.toUtf8();
        const bool isQuoted = id.size() > 2 && id.startsWith(u'"') && id.endsWith(u'"');
        appendBsonText(spellings.get(), "0", isQuoted ? id.sliced(1, id.size() - 2) : id);
        if (bson_oid_t oid; bson_oid_is_valid(text.constData(), text.size())) {
            bson_oid_init_from_string(&oid, text.constData());
            BSON_APPEND_OID(spellings.get(), "1", &oid);
        } else if (QString::number(id.toLongLong()) == id) {
            BSON_APPEND_INT64(spellings.get(), "1", id.toLongLong());
        }
        const Bson audience = TRY(filterOf(campaign));
        const Bson byId = idIsAmong(spellings.get());
        const Bson both(BCON_NEW("$and", "[", BCON_DOCUMENT(byId.get()), BCON_DOCUMENT(audience.get()), "]"));
        return select(campaign.mark, both, {});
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
        bson_iter_t members;
        const liquid::Value reply = bson_iter_init(&members, &rawReply) ? objectOfBson(members) : liquid::Value();
        bson_destroy(&rawReply);

        const liquid::List refusals = reply.at(u"writeErrors").flattened();
        const bool isAccountedFor = reply.at(u"nInserted").whole() + std::ssize(refusals) == std::ssize(owners);
        if (!isWritten && (!isAccountedFor || reply.at(u"writeConcernErrors").size() > 0))
            return mongoFailure(error);
        for (const liquid::Value &refusal : refusals) {
            const QString why = refusal.at(u"errmsg").text();
            if (refusal.at(u"code").whole() != MONGOC_ERROR_DUPLICATE_KEY || !why.contains(u" index: _id_ "))
                owners.at(refusal.at(u"index").whole())->refusal = Tr::tr("MongoDB says: %1").arg(why);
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

    Result<QList<Recipient>> select(const QString &mark, const Bson &filter, const Bson &options)
    {
        const std::unique_ptr<mongoc_cursor_t, Destroyer<mongoc_cursor_destroy>> cursor(
            mongoc_collection_find_with_opts(m_users.get(), filter.get(), options.get(), nullptr));
        QList<Recipient> users;
        bson_iter_t members;
        for (const bson_t *user = nullptr; mongoc_cursor_next(cursor.get(), &user) && bson_iter_init(&members, user);) {
            liquid::Object fields = objectOfBson(members);
            const liquid::Value id = fields.find(u"_id") ? *fields.find(u"_id") : liquid::Value();
            fields.members.emplace_back(u"id"_s, id);
            const liquid::Value row = std::move(fields);
            const liquid::Value flag = mark.isEmpty() ? liquid::Value() : row.at(mark);
            users << Recipient{nativeIdOf(user), ledgerIdOf(user, id), row, flag.isTruthy() && !flag.equals(qint64(0))};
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
    static std::once_flag started;
    std::call_once(started, mongoc_init);
    bson_error_t error;
    const std::unique_ptr<mongoc_uri_t, Destroyer<mongoc_uri_destroy>> uri(
        mongoc_uri_new_with_error(database.uri.toUtf8().constData(), &error));
    if (!uri)
        return fail(Tr::tr("The MongoDB URL is faulty: %1").arg(QString::fromUtf8(error.message)), ErrorKind::Usage);
    if (!mongoc_uri_get_database(uri.get()))
        return fail(Tr::tr("The MongoDB URL must end with a database's name."), ErrorKind::Usage);
    if (database.password.isSet())
        mongoc_uri_set_password(uri.get(), TRY(database.password.reveal()).toUtf8().constData());

    // The ledger must never record a message that a crash of the server could take back.
    const std::unique_ptr<mongoc_write_concern_t, Destroyer<mongoc_write_concern_destroy>> durable(
        mongoc_write_concern_new());
    mongoc_write_concern_set_wmajority(durable.get(), 0);
    mongoc_write_concern_set_journal(durable.get(), true);
    mongoc_uri_set_write_concern(uri.get(), durable.get());

    std::unique_ptr<MongoShop> shop;
    for (int twins = 0; twins < 2; ++twins) { // A client connects when it is first used.
        MongoClient client(mongoc_client_new_from_uri_with_error(uri.get(), &error));
        if (!client)
            return mongoFailure(error);
        mongoc_client_set_error_api(client.get(), MONGOC_ERROR_API_VERSION_2);
        shop = std::make_unique<MongoShop>(std::move(client), mongoc_uri_get_database(uri.get()), settings,
                                           std::move(shop));
    }
    return shop;
}

} // namespace quayside
