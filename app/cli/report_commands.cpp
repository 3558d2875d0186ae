#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "core/base/json.h"
#include "core/operations/jobs/job_actions.h"
#include "core/operations/status.h"

namespace quayside::cli {
namespace {

constexpr int RecordsShown = 200;

Duration ageOfOldest(const QueueStatus &queue, Instant now)
{
    return std::max(0ms, now - queue.oldestDueAt.value_or(now));
}

QByteArray secondsText(Duration duration)
{
    return QByteArray::number(double(duration.count()) / 1000, 'f', 3);
}

QByteArray statusJson(const Status &status, Instant now)
{
    QByteArrayList queues, ages, paused;
    for (const auto &[name, queue] : status.queues.asKeyValueRange()) {
        JsonWriter counts;
        for (const JobState state : VisibleStates)
            counts.number(StateNames.spelling(state), queue.counts[state]);
        queues << jsonString(name) + ':' + counts.json();
        ages << jsonString(name) + ':' + secondsText(ageOfOldest(queue, now));
        if (queue.isPaused)
            paused << jsonString(name);
    }
    JsonWriter json;
    json.raw("queues", '{' + queues.join(',') + '}').raw("oldest_due_seconds", '{' + ages.join(',') + '}');
    return json.raw("paused", '[' + paused.join(',') + ']')
        .textOrNull("engine", status.engine.value_or(QString()))
        .json();
}

QByteArray statusMetrics(const Status &status, Instant now)
{
    const auto gauge = [](const QByteArray &name, const QByteArray &help) {
        return QByteArrayList{"# HELP " + name + ' ' + help, "# TYPE " + name + " gauge"};
    };
    QByteArrayList jobs = gauge("quayside_jobs", "Jobs in the store.");
    QByteArrayList ages = gauge("quayside_oldest_due_job_age_seconds", "How long the oldest due job has waited.");
    QByteArrayList pauses = gauge("quayside_queue_paused", "Whether the queue is paused.");
    for (const auto &[name, queue] : status.queues.asKeyValueRange()) {
        const QByteArray label =
            "{queue=\"" + name.toUtf8().replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n") + '"';
        for (const JobState state : VisibleStates)
            jobs << "quayside_jobs" + label + ",state=\"" + StateNames.spelling(state) + "\"} "
                        + QByteArray::number(queue.counts[state]);
        ages << "quayside_oldest_due_job_age_seconds" + label + "} " + secondsText(ageOfOldest(queue, now));
        pauses << "quayside_queue_paused" + label + (queue.isPaused ? "} 1" : "} 0");
    }
    const QByteArrayList engine = gauge("quayside_engine_up", "Whether an engine is running.")
                                  << (status.engine ? "quayside_engine_up 1" : "quayside_engine_up 0");
    return (jobs + ages + pauses + engine).join('\n');
}

void printStatus(const Status &status, Instant now)
{
    QList<QStringList> rows{{Tr::tr("QUEUE")}};
    for (const JobState state : VisibleStates)
        rows.first() << StateNames.of(state).toUpper();
    rows.first() << Tr::tr("OLDEST DUE");
    for (const auto &[name, queue] : status.queues.asKeyValueRange()) {
        QStringList &row = rows.emplaceBack(queue.isPaused ? Tr::tr("%1 (paused)").arg(name) : name);
        for (const JobState state : VisibleStates)
            row << QString::number(queue.counts[state]);
        row << (queue.oldestDueAt ? formatDuration(std::chrono::round<std::chrono::seconds>(ageOfOldest(queue, now)))
                                  : u"-"_s);
    }
    printTable(rows);
    say(status.engine ? Tr::tr("The engine is %1.").arg(*status.engine) : Tr::tr("No engine is running."));
}

Result<> runStats(Invocation &call)
{
    Workspace &workspace = *TRY(call.workspace());
    const Status status = TRY(statusOf(workspace));
    const Instant now = workspace.store().clock().now();
    if (call.has("json"))
        print(statusJson(status, now));
    else if (call.has("prometheus"))
        print(statusMetrics(status, now));
    else
        printStatus(status, now);
    return {};
}

Result<> runSchedules(Invocation &call)
{
    QList<QStringList> rows{
        {Tr::tr("SCHEDULE"), Tr::tr("RULE"), Tr::tr("QUEUE"), Tr::tr("NEXT"), Tr::tr("SKIPPED"), Tr::tr("LAST JOB")}};
    for (const auto &[schedule, status, nextRuns, lastRuns] : TRY(listSchedules(*TRY(call.workspace())))) {
        rows << QStringList{schedule.subject.name,
                            schedule.rule(),
                            schedule.queue,
                            status.isPaused ? Tr::tr("paused") : localTimeText(status.nextAt),
                            QString::number(status.skipped),
                            status.lastJob ? QString::number(*status.lastJob) : u"-"_s};
    }
    printTable(rows);
    return {};
}

Result<> runAlerts(Invocation &call)
{
    QList<QStringList> rows{{Tr::tr("RAISED"), Tr::tr("CLEARED"), Tr::tr("TIMES"), Tr::tr("ALERT"), Tr::tr("DETAIL")}};
    for (const AlertRecord &record : TRY(listAlerts(*TRY(call.workspace()), RecordsShown)))
        rows << QStringList{localTimeText(record.raisedAt), localTimeText(record.clearedAt),
                            QString::number(record.count), record.alert.title, record.alert.detail};
    printTable(rows);
    return {};
}

Result<> runAudit(Invocation &call)
{
    QList<QStringList> rows{{Tr::tr("WHEN"), Tr::tr("WHO"), Tr::tr("ACTION"), Tr::tr("JOBS"), Tr::tr("SUBJECT")}};
    for (const AuditRecord &record : TRY(listAudit(*TRY(call.workspace()), RecordsShown)))
        rows << QStringList{localTimeText(record.at), record.actor, record.action, QString::number(record.jobs),
                            record.subject};
    printTable(rows);
    return {};
}

} // namespace

QList<Subcommand> reportCommands()
{
    return {
        {"stats",
         "",
         Tr::tr("Count each queue's jobs."),
         "quayside-cli stats --prometheus",
         {jsonOption(), option("prometheus", Tr::tr("Print metrics for Prometheus."))},
         runStats},
        {"schedules",
         "",
         Tr::tr("List the schedules with their next runs."),
         "quayside-cli schedules",
         {},
         runSchedules},
        {"alerts", "", Tr::tr("List the latest alerts."), "quayside-cli alerts", {}, runAlerts},
        {"audit", "", Tr::tr("List who did what."), "quayside-cli audit", {}, runAudit},
    };
}

} // namespace quayside::cli
