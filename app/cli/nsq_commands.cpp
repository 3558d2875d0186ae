#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "core/base/platform.h"
#include "core/nsq/intake/bodies.h"
#include "core/operations/nsq/nsq_actions.h"
#include "core/operations/nsq/nsq_views.h"

#include <cstdio>

namespace quayside::cli {
namespace {

/// Unlike fread, it does not wait for a full buffer, so a line from a slow writer goes out at once.
Result<QByteArray> readWhatHasCome()
{
    QByteArray input(1 << 20, Qt::Uninitialized);
    const qint64 size = readStandardInput({input.data(), size_t(input.size())});
    if (size < 0)
        return fail(Tr::tr("Cannot read the input: %1.").arg(qt_error_string()));
    input.truncate(size);
    return input;
}

Result<> publishInput(Invocation &call)
{
    const Result<Duration> delay = call.has("delay") ? parseDuration(call.value("delay")) : 0ms;
    if (!delay)
        return usageError(delay.error());
    const nsq::Destination destination{call.argument(), *delay};
    const qint64 published = TRY(publishStream(*TRY(call.workspace()), destination, readWhatHasCome));
    say(Tr::tr("Published %n message(s) to %1.", nullptr, int(published)).arg(destination.topic));
    return {};
}

Result<> printNewMessages(Invocation &call)
{
    qint64 wanted = call.has("count") ? TRY(parsePositive(call.value("count"))) : NoLimit;
    const auto show = [&](const QList<nsq::SeenMessage> &messages) {
        for (auto message = messages.begin(); message != messages.end() && wanted > 0; ++message, --wanted)
            print(nsq::asOneLine(message->body));
        return std::fflush(stdout) == 0 && wanted > 0;
    };
    CancelToken cancel;
    watchForStopRequests([&] { cancel.cancel(CancelReason::Requested); });
    return tailTopic(*TRY(call.workspace()), call.argument(), {show, say}, cancel);
}

} // namespace

QList<Subcommand> nsqCommands()
{
    return {{"publish",
             "TOPIC",
             Tr::tr("Publish each line of stdin as an NSQ message.\nIt exits 0 only when nsqd has accepted them all."),
             "quayside-cli publish invoices < invoices.jsonl",
             {option("delay", Tr::tr("Have nsqd hold them back for this long, such as 30s."), "DURATION")},
             publishInput},
            {"tail",
             "TOPIC",
             Tr::tr("Print an NSQ topic's new messages, one a line.\nWorkers keep theirs, and no backlog is drained."),
             "quayside-cli tail invoices --count 10",
             {option("count", Tr::tr("End after this many."), "N")},
             printNewMessages}};
}

} // namespace quayside::cli
