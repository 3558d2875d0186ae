#include "core/handlers/worker/worker_process.h"

#include "core/base/json.h"

namespace quayside {
namespace {

struct WorkerLine
{
    JobId id = 0;
    std::optional<JsonValue> result, error, log, progress;
};

std::optional<WorkerLine> parseWorkerLine(QByteArrayView text)
{
    Result<std::vector<JsonMember>> members = jsonMembers(text);
    if (!members)
        return std::nullopt;
    WorkerLine line;
    for (auto &[name, value] : *members) {
        if (value.type == JsonValue::Type::Null)
            continue;
        if (name == "id")
            line.id = value.text.toLongLong();
        else if (name == "result")
            line.result = std::move(value);
        else if (name == "error")
            line.error = std::move(value);
        else if (name == "log")
            line.log = std::move(value);
        else if (name == "progress")
            line.progress = std::move(value);
        else
            return std::nullopt; // A misspelt "error" must not read as success.
    }
    return line;
}

} // namespace

WorkerProcess::WorkerProcess(Command command, Events events)
    : m_command(std::move(command)), m_events(std::move(events))
{
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &WorkerProcess::readAnswers);
    connect(&m_process, &QProcess::readyReadStandardError, this, &WorkerProcess::readErrorOutput);
    connect(&m_process, &QProcess::finished, this, &WorkerProcess::onFinished, Qt::QueuedConnection);
}

WorkerProcess::~WorkerProcess()
{
    m_process.disconnect(this);
    m_process.closeWriteChannel();
    if (m_process.state() != QProcess::NotRunning && !m_process.waitForFinished(1000)) {
        stopSupervised(m_process);
        m_process.waitForFinished(-1);
    }
}

void WorkerProcess::send(WorkerTasks tasks)
{
    if (!m_isStarted) {
        m_hasAnswered = false;
        m_partialLine.clear();
        m_endOfErrors.clear();
        if (const Result<> started = startSupervised(m_process, m_command); !started) {
            for (const WorkerTask &task : tasks)
                task.run->finish(Outcome::retry(started.error().message), task.index);
            QMetaObject::invokeMethod(this, m_events.onAllAnswered, Qt::QueuedConnection);
            return;
        }
        m_isStarted = true;
    }
    if (m_unanswered.empty())
        m_printedSinceAnswer = 0;
    const Steady::time_point now = Steady::now();
    QByteArray lines;
    for (WorkerTask &task : tasks) {
        const ClaimedJob &job = task.job();
        lines.append("{\"id\":").append(QByteArray::number(job.id));
        lines.append(",\"attempt\":").append(QByteArray::number(job.attempt));
        lines.append(",\"payload\":").append(job.payload).append("}\n");
        task.sentAt = now;
        task.order = ++m_sent;
        m_unanswered.emplace(job.id, std::move(task));
    }
    m_process.write(lines);
}

void WorkerProcess::enforceLimits()
{
    const Steady::time_point now = Steady::now();
    for (const auto &[id, task] : m_unanswered) {
        const Duration timeout = task.run->policy().timeout;
        if (task.run->cancelToken().isCancelled())
            return end({});
        if (now - task.sentAt > timeout)
            return end(Outcome::timedOut(timeout).error);
    }
}

void WorkerProcess::readAnswers()
{
    const qsizetype searched = m_partialLine.size();
    m_partialLine += counted(m_process.readAllStandardOutput());
    std::vector<Report> reports;
    qsizetype start = 0;
    // Once it has printed nonsense or hung, nothing more that it says is believed.
    for (qsizetype stop = m_partialLine.indexOf('\n', searched); stop >= 0 && !isAtFault();
         start = stop + 1, stop = m_partialLine.indexOf('\n', start)) {
        const QByteArrayView line = QByteArrayView(m_partialLine).sliced(start, stop - start).trimmed();
        if (!line.isEmpty() && !takeLine(line, reports)) {
            end(Tr::tr("The worker printed a line that is not an answer: %1")
                    .arg(QString::fromUtf8(line.first(std::min<qsizetype>(line.size(), 200)))));
        }
    }
    m_partialLine.remove(0, start);
    if (m_partialLine.size() > LargestPayload)
        end(Tr::tr("The worker printed a line longer than 16 MiB."));
    if (isAtFault())
        m_partialLine.clear();

    const bool isAllAnswered = !reports.empty() && m_unanswered.empty();
    Run::deliver(std::move(reports));
    if (isAllAnswered)
        m_events.onAllAnswered();
}

bool WorkerProcess::takeLine(QByteArrayView text, std::vector<Report> &reports)
{
    const std::optional<WorkerLine> line = parseWorkerLine(text);
    const auto found = line ? m_unanswered.find(line->id) : m_unanswered.end();
    if (found == m_unanswered.end())
        return false;
    const WorkerTask &task = found->second;

    if (line->log)
        task.run->log(line->log->text + '\n', task.index);
    if (line->progress)
        task.run->setProgress(line->progress->text.toDouble(), task.index);
    if ((line->log || line->progress) && !line->result && !line->error)
        return true;

    const Result<QByteArray> result = line->result ? compactJson(line->result->json) : QByteArray();
    if (!result) {
        end(Tr::tr("The worker's result cannot be read. %1").arg(result.error().message));
        return false;
    }
    constexpr qsizetype LongestError = 8 << 10;
    reports.push_back(task.run->report(
        line->error ? Outcome::retry(QString::fromUtf8(line->error->text.left(LongestError))) : Outcome::done(*result),
        task.index));
    m_unanswered.erase(found);
    m_hasAnswered = true;
    m_printedSinceAnswer = 0;
    return true;
}

void WorkerProcess::readErrorOutput()
{
    constexpr qsizetype Kept = 4096;
    const QByteArray output = counted(m_process.readAllStandardError());
    m_endOfErrors = (m_endOfErrors + output.right(Kept)).right(Kept);
    if (m_unanswered.size() == 1) {
        const WorkerTask &task = m_unanswered.begin()->second;
        task.run->log(output, task.index);
    }
}

QByteArray WorkerProcess::counted(QByteArray output)
{
    constexpr qint64 MostMiB = 64;
    m_printedSinceAnswer += output.size();
    if (m_printedSinceAnswer > MostMiB << 20)
        end(Tr::tr("The worker printed more than %1 MiB without an answer, and was stopped.").arg(MostMiB));
    return output;
}

void WorkerProcess::end(const QString &fault)
{
    if (!isEnding()) {
        m_fault = fault;
        stopSupervised(m_process);
    }
}

void WorkerProcess::onFinished()
{
    m_isStarted = false;
    const int code = exitCodeOf(m_process);
    // A worker may retire after some jobs, say to shed memory.
    const bool isRetired = code == 0 && m_hasAnswered;
    const QString exit = isRetired ? QString() : CommandExit{code, m_endOfErrors}.describe(m_command);
    m_events.onEnded(takeUnanswered(), std::exchange(m_fault, std::nullopt).value_or(exit));
}

WorkerTasks WorkerProcess::takeUnanswered()
{
    WorkerTasks tasks;
    for (auto &[id, task] : std::exchange(m_unanswered, {}))
        tasks.push_back(std::move(task));
    std::ranges::sort(tasks, {}, &WorkerTask::order);
    return tasks;
}

} // namespace quayside
