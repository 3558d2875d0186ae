#include "core/base/json.h"
#include "core/net/folders/listing.h"
#include "core/nsq/client/protocol.h"
#include "core/nsq/intake/bodies.h"
#include "tests/fuzz/fuzz.h"

namespace quayside::fuzz {
namespace {

/// The frames of a stream that arrives in parts of that size, and last its fault, if it has one.
QByteArrayList framesOf(const QByteArray &stream, qsizetype partSize)
{
    nsq::FrameReader reader;
    QByteArrayList frames;
    QByteArray written;
    for (qsizetype at = 0; at < stream.size(); at += partSize) {
        reader.add(stream.mid(at, partSize));
        Result<std::optional<nsq::Frame>> frame = reader.next();
        for (; frame && *frame; frame = reader.next()) {
            const auto [type, data] = **frame;
            frames << QByteArray(3, '\0') + char(type) + data.toByteArray();
            written += nsq::commandWithBody({}, frames.last()).sliced(1);
            if (const Result<nsq::Message> message = nsq::Message::parse(data))
                require(data.endsWith(QByteArray(message->id.data(), message->id.size()) + message->body));
        }
        if (!frame)
            return frames << frame.error().message.toUtf8();
    }
    require(written + reader.takeRest() == stream);
    return frames;
}

// A stream gives the same frames however it arrives, and any body survives its time as a payload.
FUZZ_TARGET(nsq)
{
    require(framesOf(input, input.size()) == framesOf(input, choiceFor(input, 23)));
    const nsq::WrappedBody wrapped = nsq::wrapBody(input);
    require(compactJson(wrapped.payload) == wrapped.payload);
    require(nsq::unwrapBody(wrapped) == compactJson(input).value_or(input));
}

QStringList described(const QList<RemoteEntry> &entries)
{
    QStringList lines;
    for (const RemoteEntry &entry : entries)
        lines << entry.name.toHex() + ' ' + QByteArray::number(entry.size) + (entry.isFolder ? "/" : "");
    return lines;
}

// Each entry comes from one line, whatever the others are, and its name is safe to send back.
FUZZ_TARGET(listing)
{
    const Result<QList<RemoteEntry>> whole = parseListing(input);
    if (!whole)
        return;
    QList<RemoteEntry> byLine;
    for (const QByteArray &line : input.split('\n')) {
        for (const RemoteEntry &entry : parseListing(line).value_or(QList<RemoteEntry>())) {
            require(line.contains(entry.name) && isSafeName(entry.name));
            byLine << entry;
        }
    }
    requireEqual(described(*whole).join(' '), described(byLine).join(' '));
}

} // namespace
} // namespace quayside::fuzz
