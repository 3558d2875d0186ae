#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "core/base/platform.h"
#include "core/operations/jobs/pushing.h"
#include "core/operations/steering.h"

namespace quayside::cli {
namespace {

constexpr qint64 LargestPop = 1'000'000;

Result<> runPush(Invocation &call)
{
    PushRequest request{
        .queue = call.argument(), .keyField = call.value("key").toUtf8(), .laneField = call.value("lane").toUtf8()};
    if (call.has("priority"))
        request.priority = TRY(PriorityNames.parse(call.value("priority")));
    if (const Result<Duration> delay = call.has("delay") ? parseDuration(call.value("delay")) : 0ms)
        request.delay = *delay;
    else
        return usageError(delay.error());
    Workspace &workspace = *TRY(call.workspace());
    TRY(workspace.settings()->queueForPushing(request.queue));

    const Pushed pushed = TRY(pushInput(workspace, request, TRY(readInput(LargestPush))));
    QString text = Tr::tr("Pushed %n job(s).", nullptr, int(pushed.added));
    if (pushed.skipped > 0)
        text += u' ' + Tr::tr("Skipped %n with a key that is taken.", nullptr, int(pushed.skipped));
    say(text);
    return {};
}

Result<> runPop(Invocation &call)
{
    const qint64 count = call.has("count") ? TRY(parsePositive(call.value("count"))) : 1;
    ignoreBrokenPipes();
    const Popped popped =
        TRY(popJobs(*TRY(call.workspace()), call.argument(), std::min(count, LargestPop), call.arguments().mid(1)));
    if (!popped.error.isEmpty())
        return fail(popped.error + u' ' + Tr::tr("%n job(s) used an attempt.", nullptr, int(popped.jobs)));
    return {};
}

Result<> changePause(Invocation &call, bool paused)
{
    Pausable what{PauseKind::Queue, call.argument()};
    for (const PauseKind kind : PauseKindNames.values()) {
        if (kind != PauseKind::Queue && call.has(PauseKindNames.spelling(kind)))
            what.kind = kind;
    }
    if (call.has("all") != what.name.isEmpty() || (call.has("all") && what.kind != PauseKind::Queue))
        return fail(Tr::tr("Give one name, or --all for every queue."), ErrorKind::Usage);
    Workspace &workspace = *TRY(call.workspace());
    TRY(call.has("all") ? setEverythingPaused(workspace, paused) : setPaused(workspace, what, paused));
    say((paused ? Tr::tr("Paused %1.") : Tr::tr("Resumed %1."))
            .arg(call.has("all") ? Tr::tr("every queue") : what.name));
    return {};
}

Result<> runTrigger(Invocation &call)
{
    say(Tr::tr("Job %1 is queued.").arg(TRY(runSchedule(*TRY(call.workspace()), call.argument()))));
    return {};
}

} // namespace

QList<Subcommand> queueCommands()
{
    const QList<QCommandLineOption> pauseOptions{
        option("brand", Tr::tr("The name is a brand's.")), option("schedule", Tr::tr("The name is a schedule's.")),
        option("campaign", Tr::tr("The name is a campaign's.")), option("all", Tr::tr("Every queue."))};
    return {
        {"push",
         "QUEUE",
         Tr::tr("Add jobs from stdin: JSON lines or one JSON array, all or nothing."),
         R"(echo '{"sku":"0017"}' | quayside-cli push thumbnails --key sku)",
         {option("priority", PriorityNames.all().join(u", "_s), "P"),
          option("delay", Tr::tr("Start no sooner than this, such as 5m."), "D"),
          option("key", Tr::tr("Skip a job if an unfinished one has the same value here."), "FIELD"),
          option("lane", Tr::tr("Run jobs with the same value here one at a time, in order."), "FIELD")},
         runPush},
        {"pop",
         "QUEUE -- COMMAND...",
         Tr::tr("Hand waiting payloads to a command. They are done if it exits 0."),
         "quayside-cli pop clicks --count 500 -- ./store-clicks.sh",
         {option("count", Tr::tr("How many at most. Else 1."), "N")},
         runPop},
        {"pause", "[NAME]", Tr::tr("Start no more jobs of a queue, brand or schedule."),
         "quayside-cli pause --brand acme", pauseOptions, [](Invocation &call) { return changePause(call, true); }},
        {"resume", "[NAME]", Tr::tr("End a pause."), "quayside-cli resume thumbnails", pauseOptions,
         [](Invocation &call) { return changePause(call, false); }},
        {"trigger", "SCHEDULE", Tr::tr("Run a schedule now."), "quayside-cli trigger nightly", {}, runTrigger},
    };
}

} // namespace quayside::cli
