#pragma once

// JSON as text. Unlike QJsonDocument, nothing here changes a number's digits or the order of members.

#include "core/base/result.h"

#include <optional>
#include <vector>

namespace quayside {

constexpr int DeepestJson = 512;

struct JsonValue
{
    enum class Type { Null, Boolean, Number, String, Array, Object };

    Type type = Type::Null;
    QByteArray json; ///< As written.
    QByteArray text; ///< A string's content; for any other value, the same as `json`.
};

struct JsonMember
{
    QByteArray name;
    JsonValue value;
};

/// Checks that `json` is one value, and drops the white space between its tokens. Returns the new length.
Result<qsizetype> compactJsonInPlace(char *json, qsizetype length);
Result<QByteArray> compactJson(QByteArray json);

/// Where each element of an array stands in `json`. The error gives the line.
Result<std::vector<QByteArrayView>> jsonElements(QByteArrayView json);
/// Fails unless `json` is an object.
Result<std::vector<JsonMember>> jsonMembers(QByteArrayView json);
/// The member of that name, or at that dotted path.
std::optional<JsonValue> jsonField(QByteArrayView json, QByteArrayView path);
/// The text of a field, or nothing where it is missing or null.
QString jsonText(QByteArrayView json, QByteArrayView path);

/// Compact JSON, spread over lines for reading.
QByteArray indentedJson(QByteArrayView json);
QByteArray jsonString(const QString &text);

/// Writes one object, its members in the order given.
class JsonWriter
{
public:
    JsonWriter &text(QByteArrayView name, const QString &value) { return raw(name, jsonString(value)); }
    JsonWriter &textOrNull(QByteArrayView name, const QString &value);
    JsonWriter &number(QByteArrayView name, qint64 value) { return raw(name, QByteArray::number(value)); }
    /// `json` is compact JSON, or empty for null. `name` needs no escaping.
    JsonWriter &raw(QByteArrayView name, QByteArrayView json);
    QByteArray json() const { return '{' + m_members + '}'; }

private:
    QByteArray m_members;
};

} // namespace quayside
