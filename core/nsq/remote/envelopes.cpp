#include "core/nsq/remote/envelopes.h"

#include "core/base/json.h"
#include "core/nsq/nsq_settings.h"

namespace quayside::nsq {

QByteArray Order::json() const
{
    const QByteArray header = JsonWriter().text("ticket", QString::fromUtf8(ticket)).text("reply_to", replyTo).json();
    return JsonWriter().raw("quayside", header).raw("payload", payload).json();
}

std::optional<Order> Order::from(const QByteArray &json)
{
    if (!json.startsWith(R"({"quayside":)"))
        return std::nullopt;
    const QByteArray ticket = jsonText(json, "quayside.ticket").toUtf8();
    const QString replyTo = jsonText(json, "quayside.reply_to");
    const std::optional<JsonValue> payload = jsonField(json, "payload");
    // The prefix keeps a message from making this machine publish to a topic of the shop's.
    if (ticket.isEmpty() || ticket.contains(' ') || !payload || !replyTo.startsWith(AnswerTopicPrefix)
        || !checkName(replyTo))
        return std::nullopt;
    return Order{ticket, replyTo, payload->json};
}

QByteArray Answer::json() const
{
    JsonWriter writer;
    writer.text("ticket", QString::fromUtf8(ticket)).text("machine", machine).text("state", StateNames.of(state));
    return writer.raw("result", result).textOrNull("error", error).json();
}

std::optional<Answer> Answer::from(const QByteArray &json)
{
    const std::optional<JobState> state = StateNames.find(jsonText(json, "state"));
    const Result<QByteArray> result = compactJson(jsonField(json, "result").value_or(JsonValue{.json = "null"}).json);
    if (!state || !result)
        return std::nullopt;
    return Answer{jsonText(json, "ticket").toUtf8(), jsonText(json, "machine"), *state, *result,
                  jsonText(json, "error")};
}

QByteArray SignOfLife::json() const
{
    return JsonWriter().text("machine", machine).text("working_on", QString::fromUtf8(tickets.join(' '))).json();
}

std::optional<SignOfLife> SignOfLife::from(const QByteArray &json)
{
    const std::optional<JsonValue> tickets = jsonField(json, "working_on");
    if (!tickets)
        return std::nullopt;
    return SignOfLife{jsonText(json, "machine"), tickets->text.split(' ')};
}

} // namespace quayside::nsq
