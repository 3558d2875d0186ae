#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "core/base/platform.h"
#include "core/operations/status.h"
#include "core/workspace/service/direct_alerts.h"
#include "core/workspace/service/service.h"

namespace quayside::cli {
namespace {

/// After this many, a failure is counted and not printed, so that a flood does not drown the terminal.
constexpr int MostFailuresShown = 100;

Result<> runEngine(Invocation &call)
{
    const bool untilIdle = call.has("until-idle");
    std::atomic<int> failures = 0;
    EngineOptions options{.description = u"quayside-cli run"_s, .untilIdle = untilIdle};
    options.onJobFailed = [&](const FailedJob &job) {
        if (++failures <= MostFailuresShown || !untilIdle)
            say(Tr::tr("Job %1 of %2 failed: %3").arg(QString::number(job.id), job.queue, job.error));
    };
    std::atomic<bool> hadTrouble = false;
    options.onTrouble = [&](const QString &trouble) {
        hadTrouble = true;
        say(trouble);
    };
    options.onStopped = [] { QMetaObject::invokeMethod(qApp, &QCoreApplication::quit, Qt::QueuedConnection); };

    ignoreBrokenPipes();
    std::unique_ptr<Service> service;
    watchForStopRequests([&] { service->requestStop(); });
    auto started = call.workspace().and_then(
        [&](Workspace *opened) { return Service::start(*opened, options, options.onTrouble); });
    if (!started)
        alertOfFailedStart(call.folder(), started.error());
    service = TRY(std::move(started));
    Workspace &workspace = *TRY(call.workspace());
    if (!untilIdle)
        say(Tr::tr("Running %1. Stop with Ctrl+C.").arg(workspace.folder().path()));
    QCoreApplication::exec();
    service.reset();
    if (!untilIdle)
        return {};

    const StateCounts left = TRY(statusOf(workspace)).countsOf();
    if (left[JobState::Retrying] > 0)
        say(Tr::tr("%n job(s) will be tried again later.", nullptr, int(left[JobState::Retrying])));
    if (left[JobState::Held] > 0)
        say(Tr::tr("Held for a decision: %n job(s). See: quayside-cli jobs --state held", nullptr,
                   int(left[JobState::Held])));
    if (failures > 0)
        return fail(Tr::tr("%n job(s) failed.", nullptr, failures));
    return hadTrouble ? fail(Tr::tr("Some work may be left undone, for the reason above.")) : Result<>();
}

} // namespace

QList<Subcommand> engineCommands()
{
    return {{"run",
             "",
             Tr::tr("Run the engine, until SIGTERM or Ctrl+C."),
             "quayside-cli run --until-idle",
             {option("until-idle",
                     Tr::tr("Poll each brand once, and end when nothing can start. Exits 1 if a job failed."))},
             runEngine}};
}

} // namespace quayside::cli
