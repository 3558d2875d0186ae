#include "core/databases/bson_values.h"

#include <QRegularExpression>

namespace quayside {
namespace {

liquid::Value valueOfBson(const bson_iter_t &at);

/// By reference, since a copy that is passed loses the alignment that libbson asks for.
liquid::Object objectOfBson(bson_iter_t &members)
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

} // namespace

liquid::Object fieldsOf(const bson_t *document)
{
    bson_iter_t members;
    return bson_iter_init(&members, document) ? objectOfBson(members) : liquid::Object();
}

QByteArray nativeIdOf(const bson_t *user)
{
    bson_t only = BSON_INITIALIZER;
    if (bson_iter_t id; bson_iter_init_find(&id, user, "_id"))
        bson_append_iter(&only, nullptr, 0, &id);
    QByteArray bytes(reinterpret_cast<const char *>(bson_get_data(&only)), only.len);
    bson_destroy(&only);
    return bytes;
}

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

Bson idsSpelt(const QString &id)
{
    static const QRegularExpression uuid(uR"(\A[[:xdigit:]]{8}(-?[[:xdigit:]]{4}){4}[[:xdigit:]]{8}\z)"_s);
    Bson ids(bson_new());
    const QByteArray text = id.toUtf8();
    const bool isQuoted = id.size() > 2 && id.startsWith(u'"') && id.endsWith(u'"');
    appendBsonText(ids.get(), "0", isQuoted ? id.sliced(1, id.size() - 2) : id);
    if (bson_oid_t oid; bson_oid_is_valid(text.constData(), text.size())) {
        bson_oid_init_from_string(&oid, text.constData());
        BSON_APPEND_OID(ids.get(), "1", &oid);
    } else if (id.contains(uuid)) {
        const QByteArray bytes = QByteArray::fromHex(text);
        BSON_APPEND_BINARY(ids.get(), "1", BSON_SUBTYPE_UUID, reinterpret_cast<const uint8_t *>(bytes.data()),
                           uint32_t(bytes.size()));
    } else if (QString::number(id.toLongLong()) == id) {
        BSON_APPEND_INT64(ids.get(), "1", id.toLongLong());
    }
    return ids;
}

} // namespace quayside
