#include "core/handlers/command_handler.h"

#include "core/engine/threaded_handler.h"

namespace quayside {

std::shared_ptr<Handler> makeCommandHandler(Command command, const QueuePolicy &policy)
{
    command.environment.insert(u"QUAYSIDE_QUEUE"_s, policy.name);
    return makeThreadedHandler(policy.concurrency, [shared = std::move(command)](Run &run) {
        Command command = shared;
        command.environment.insert(u"QUAYSIDE_JOB_ID"_s, QString::number(run.job().id));
        command.environment.insert(u"QUAYSIDE_UNIQUE_ID"_s, QString::fromLatin1(run.uniqueId()));
        command.environment.insert(u"QUAYSIDE_ATTEMPT"_s, QString::number(run.job().attempt));
        const Result<CommandExit> exit = runCommand(
            command, payloadLines(run.jobs()), [&](const QByteArray &output) { run.log(output); }, run.cancelToken());
        if (!exit) {
            // A program that is missing may be in the middle of a deployment, and is no payload's fault.
            const bool isStopped = exit.error().kind == ErrorKind::Cancelled;
            return Outcome::of(Error{isStopped ? ErrorKind::Cancelled : ErrorKind::Unreachable, exit.error().message});
        }
        return exit->code == 0 ? Outcome::done() : Outcome::retry(exit->describe(command));
    });
}

QByteArray payloadLines(std::span<const ClaimedJob> jobs)
{
    QByteArray lines;
    for (const ClaimedJob &job : jobs)
        lines.append(job.payload).append('\n');
    return lines;
}

} // namespace quayside
