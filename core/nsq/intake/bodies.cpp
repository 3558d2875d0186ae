#include "core/nsq/intake/bodies.h"

#include "core/base/json.h"

namespace quayside::nsq {

WrappedBody wrapBody(QByteArray body)
{
    if (const Result<qsizetype> length = compactJsonInPlace(body.data(), body.size())) {
        body.truncate(*length);
        return {std::move(body), BodyForm::Json};
    }
    if (const QString text = QString::fromUtf8(body); text.toUtf8() == body)
        return {JsonWriter().text("text", text).json(), BodyForm::Text};
    return {JsonWriter().raw("base64", '"' + body.toBase64() + '"').json(), BodyForm::Base64};
}

QByteArray unwrapBody(const WrappedBody &wrapped)
{
    const auto field = [&](QByteArrayView name) { return jsonField(wrapped.payload, name).value_or(JsonValue()).text; };
    switch (wrapped.form) {
    case BodyForm::Text:
        return field("text");
    case BodyForm::Base64:
        return QByteArray::fromBase64(field("base64"));
    case BodyForm::Json:
        break;
    }
    return wrapped.payload;
}

QByteArray asOneLine(const QByteArray &body)
{
    const bool hasControls = std::ranges::any_of(body, [](unsigned char byte) { return byte < ' ' && byte != '\t'; });
    return hasControls || !body.isValidUtf8() ? wrapBody(body).payload : body;
}

} // namespace quayside::nsq
