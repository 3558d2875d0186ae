#pragma once

#include <QByteArray>

namespace quayside::nsq {

/// How a message's body stands in a payload. The numbers are stored.
enum class BodyForm { Json, Text, Base64 };

struct WrappedBody
{
    QByteArray payload;
    BodyForm form = BodyForm::Json;
};

/// JSON loses the white space between its tokens. Anything else keeps every byte.
WrappedBody wrapBody(QByteArray body);
QByteArray unwrapBody(const WrappedBody &wrapped);
/// The body itself if it is text without control characters; otherwise its payload, which is one harmless line.
QByteArray asOneLine(const QByteArray &body);

} // namespace quayside::nsq
