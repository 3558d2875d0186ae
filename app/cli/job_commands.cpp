#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "core/operations/jobs/job_actions.h"
#include "core/operations/jobs/job_export.h"
#include "core/operations/status.h"

namespace quayside::cli {
namespace {

constexpr qint64 JobsInATable = 50;

QList<QCommandLineOption> filterOptions()
{
    return {
        option("queue", Tr::tr("Only jobs of this queue."), "NAME"),
        option("state", Tr::tr("Only jobs in these states, such as failed,held."), "STATES"),
        option("search", Tr::tr("Words of the payload or error, and terms such as payload.sku:0017."), "WORDS"),
        option("since", Tr::tr("Only jobs made within a time such as 2h, or from a date such as 2026-11-03."), "WHEN")};
}

Result<JobFilter> filterOf(Invocation &call)
{
    Workspace &workspace = *TRY(call.workspace());
    for (const QCommandLineOption &each : filterOptions()) {
        // An unset shell variable must not widen an action to every job.
        if (const QByteArray name = each.names().first().toLatin1();
            call.has(name) && call.value(name).trimmed().isEmpty())
            return fail(Tr::tr("--%1 is empty.").arg(each.names().first()), ErrorKind::Usage);
    }
    QString search = call.value("search");
    for (const char *term : {"queue", "state", "since"}) {
        if (call.has(term))
            search = withTerm(search, QLatin1StringView(term), call.values(term).join(u','));
    }
    JobFilter filter = TRY(JobFilter::parse(search, workspace.store().clock().now()));
    const QStringList queues = TRY(statusOf(workspace)).queues.keys() << ImportQueue << PollQueue << QString();
    if (!queues.contains(filter.queue))
        TRY(workspace.settings()->queue(filter.queue));
    return filter;
}

Result<> runJobs(Invocation &call)
{
    const JobFilter filter = TRY(filterOf(call));
    const bool isForPrograms = call.has("json") || call.has("csv");
    const qint64 limit = call.has("limit") ? TRY(parsePositive(call.value("limit")))
                         : isForPrograms   ? NoLimit
                                           : JobsInATable;
    if (isForPrograms) {
        QFile out;
        out.open(stdout, QIODevice::WriteOnly);
        TRY(writeJobs(*TRY(call.workspace()), filter, limit,
                      call.has("csv") ? ExportFormat::Csv : ExportFormat::JsonLines, out));
        return {};
    }

    QList<QStringList> rows{{Tr::tr("ID"), Tr::tr("QUEUE"), Tr::tr("STATE"), Tr::tr("PRIORITY"), Tr::tr("ATTEMPTS"),
                             Tr::tr("CREATED"), Tr::tr("PAYLOAD"), Tr::tr("ERROR")}};
    for (const Job &job : TRY(listJobs(*TRY(call.workspace()), filter, limit, NewestJob, 200))) {
        rows << QStringList{QString::number(job.id),
                            job.queue,
                            StateNames.of(visibleState(job.state)),
                            PriorityNames.of(job.priority),
                            QString::number(job.attempts),
                            localTimeText(job.createdAt),
                            QString::fromUtf8(job.payload),
                            job.error};
    }
    printTable(rows);
    if (rows.size() > JobsInATable && !call.has("limit"))
        say(Tr::tr("These are the newest %1. Use --limit for more.").arg(limit));
    return {};
}

Result<> runFailures(Invocation &call)
{
    QList<QStringList> rows{
        {Tr::tr("SEARCH FOR"), Tr::tr("JOBS"), Tr::tr("FIRST"), Tr::tr("LAST"), Tr::tr("QUEUE"), Tr::tr("CAUSE")}};
    for (const FailureGroup &group : TRY(listFailures(*TRY(call.workspace()), TRY(filterOf(call))))) {
        rows << QStringList{JobFilter{.cause = group.causeId}.text(),
                            QString::number(group.jobs),
                            localTimeText(group.firstAt),
                            localTimeText(group.lastAt),
                            group.queue,
                            group.cause};
    }
    printTable(rows);
    return {};
}

Result<> runShow(Invocation &call)
{
    const JobDetail detail = TRY(describeJob(*TRY(call.workspace()), TRY(parsePositive(call.argument()))));
    if (call.has("json")) {
        print(jsonOf(detail));
        return {};
    }
    const Job &job = detail.job;
    const auto field = [](const QString &label, QString value) {
        if (!value.isEmpty())
            print(label.leftJustified(11) + value.replace(u'\n', u"\n           "_s));
    };
    field(Tr::tr("Job"), QString::number(job.id));
    field(Tr::tr("Queue"), job.queue);
    field(Tr::tr("State"), StateNames.of(visibleState(job.state)));
    field(Tr::tr("Waits"), detail.waitReason);
    field(Tr::tr("Progress"), job.progress ? u"%1%"_s.arg(qRound(*job.progress * 100)) : QString());
    field(Tr::tr("Priority"), PriorityNames.of(job.priority));
    field(Tr::tr("Created"), localTimeText(job.createdAt));
    field(Tr::tr("Key"), QString::fromUtf8(job.key));
    field(Tr::tr("Lane"), QString::fromUtf8(job.lane));
    field(Tr::tr("Payload"), QString::fromUtf8(job.payload));
    field(Tr::tr("Result"), QString::fromUtf8(job.result));
    field(Tr::tr("Error"), job.error);
    for (const Attempt &attempt : detail.attempts) {
        field(Tr::tr("Attempt %1").arg(attempt.number),
              Tr::tr("%1 to %2\n%3")
                  .arg(localTimeText(attempt.startedAt), localTimeText(attempt.finishedAt), attempt.error)
                  .trimmed());
    }
    field(Tr::tr("Log"), QString::fromUtf8(detail.log.text).trimmed());
    return {};
}

Result<> runAction(Invocation &call, ActionKind kind)
{
    Action action{kind};
    QStringList arguments = call.arguments();
    if (kind == ActionKind::SetPriority)
        action.priority = TRY(PriorityNames.parse(arguments.takeFirst()));
    QList<JobId> ids;
    for (const QString &argument : arguments)
        ids << TRY(parsePositive(argument));
    const JobFilter filter = TRY(filterOf(call));
    if (ids.isEmpty() == filter.isEmpty())
        return fail(Tr::tr("Give either job ids, or a filter such as --state failed."), ErrorKind::Usage);

    const ActionReport report =
        TRY(actOnJobs(*TRY(call.workspace()), action, ids.isEmpty() ? JobSelection(filter) : ids, call.has("yes")));
    if (!report.question.isEmpty())
        return fail(report.question + u' ' + Tr::tr("Add --yes to go ahead."));
    if (report.unaffected > 0)
        return fail(report.describe(kind));
    say(report.describe(kind));
    return {};
}

Subcommand actionCommand(ActionKind kind, const QString &summary, const char *example)
{
    return {ActionNames.spelling(kind),     kind == ActionKind::SetPriority ? "P [ID...]" : "[ID...]", summary, example,
            filterOptions() << yesOption(), [kind](Invocation &call) { return runAction(call, kind); }};
}

} // namespace

QList<Subcommand> jobCommands()
{
    return {
        {"jobs", "", Tr::tr("List jobs, newest first."), "quayside-cli jobs --queue imports --state failed --since 1d",
         filterOptions() << option("limit", Tr::tr("How many at most. Else 50, or with --json or --csv all."), "N")
                         << jsonOption() << option("csv", Tr::tr("Print CSV.")),
         runJobs},
        {"show",
         "ID",
         Tr::tr("Show a job with its attempts and log, and why it waits."),
         "quayside-cli show 42",
         {jsonOption()},
         runShow},
        {"failures", "", Tr::tr("Group the failed jobs by cause."), "quayside-cli failures --queue hooks",
         filterOptions(), runFailures},
        actionCommand(ActionKind::Retry, Tr::tr("Run failed, cancelled or retrying jobs now."),
                      "quayside-cli retry --state failed --search timeout"),
        actionCommand(ActionKind::RunNow, Tr::tr("Run scheduled or retrying jobs now."), "quayside-cli hasten 42"),
        actionCommand(ActionKind::Cancel, Tr::tr("Cancel unfinished jobs, stopping those that run."),
                      "quayside-cli cancel 42 43"),
        actionCommand(ActionKind::Delete, Tr::tr("Delete jobs."), "quayside-cli delete --queue hooks --state failed"),
        actionCommand(ActionKind::Release, Tr::tr("Let held jobs run."), "quayside-cli release 42"),
        actionCommand(ActionKind::SetPriority, Tr::tr("Give jobs the priority low, normal, medium, high or critical."),
                      "quayside-cli priority high 42"),
        {"undo",
         "",
         Tr::tr("Take back the last action, for the jobs that have not moved since."),
         "quayside-cli undo",
         {},
         [](Invocation &call) -> Result<> { return undoAction(*TRY(call.workspace())).transform(say); }},
    };
}

} // namespace quayside::cli
