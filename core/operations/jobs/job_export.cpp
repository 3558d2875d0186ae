#include "core/operations/jobs/job_export.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/tables/csv/csv_writer.h"

#include <QSaveFile>

#include <charconv>

namespace quayside {
namespace {

constexpr qint64 JobsAtOnce = 5000;

enum class Shape { Number, Word, Text, Json };

/// Calls `add(name, shape, value)` for each field. An empty value is null. A word needs no escaping.
void describeRow(const JobRow &job, const auto &add)
{
    const auto addNumber = [&](std::string_view name, qint64 number) {
        std::array<char, 20> digits{};
        add(name, Shape::Number, {digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr});
    };
    const auto addTime = [&](std::string_view name, std::optional<Instant> time) {
        time ? add(name, Shape::Word, IsoText(*time).view()) : add(name, Shape::Word, {});
    };
    addNumber("id", job.id);
    add("queue", Shape::Text, job.queue);
    add("state", Shape::Word, StateNames.spelling(visibleState(job.state)));
    add("priority", Shape::Word, PriorityNames.spelling(job.priority));
    addNumber("attempts", job.attempts);
    add("payload", Shape::Json, job.payload);
    add("error", Shape::Text, job.error);
    add("result", Shape::Json, job.result);
    add("key", Shape::Text, job.key);
    add("lane", Shape::Text, job.lane);
    addTime("created_at", job.createdAt);
    addTime("due_at", job.dueAt);
    addTime("started_at", job.startedAt);
    addTime("finished_at", job.finishedAt);
}

std::string_view charsOf(QByteArrayView bytes)
{
    return {bytes.data(), size_t(bytes.size())};
}

/// Leaves the object open, for more members.
void appendJson(tables::Bytes &out, const JobRow &job)
{
    const auto isPlain = [](char byte) { return byte >= ' ' && byte < 0x7f && byte != '"' && byte != '\\'; };
    std::string_view lead = "{\"";
    describeRow(job, [&](std::string_view name, Shape shape, QByteArrayView value) {
        const auto member = [&](auto... parts) {
            for (const std::string_view part : {std::exchange(lead, ",\""), name, std::string_view(parts)...})
                out.append(part);
        };
        if (value.isEmpty())
            member("\":null");
        else if (shape == Shape::Number || shape == Shape::Json)
            member("\":", charsOf(value));
        else if (shape == Shape::Word || std::ranges::all_of(value, isPlain))
            member("\":\"", charsOf(value), "\"");
        else
            member("\":", charsOf(jsonString(QString::fromUtf8(value))));
    });
}

void appendCsv(tables::CsvWriter &out, const JobRow &job)
{
    describeRow(job, [&](std::string_view, Shape shape, QByteArrayView value) {
        if (value.isEmpty() || (shape == Shape::Json && charsOf(value) == "null"))
            out.addCopy("");
        else if (shape < Shape::Text || (!tables::startsFormula(value.front()) && value.isValidUtf8()))
            out.addCopy(charsOf(value));
        else
            out.addCopy(tables::inertText(QString::fromUtf8(value)).toStdString());
    });
    out.endRow();
}

/// Gathers jobs' lines, and writes them in large pieces.
class JobLines
{
public:
    JobLines(ExportFormat format, QIODevice &out) : m_format(format), m_out(out)
    {
        if (format == ExportFormat::Csv) {
            describeRow({}, [this](std::string_view name, Shape, QByteArrayView) { m_csv.addCopy(name); });
            m_csv.endRow();
        }
    }

    void add(const JobRow &job)
    {
        if (m_format == ExportFormat::Csv) {
            appendCsv(m_csv, job);
        } else {
            appendJson(m_json, job);
            m_json.append("}\n");
        }
    }

    bool isFull() const { return gathered().size() >= size_t(16) << 20; }

    Result<> flush()
    {
        const QByteArrayView bytes = gathered();
        if (m_out.write(bytes.data(), bytes.size()) != bytes.size())
            return fail(Tr::tr("Cannot write the output: %1.").arg(m_out.errorString()));
        m_csv.truncate(0);
        m_json.clear();
        return {};
    }

private:
    std::string_view gathered() const { return m_format == ExportFormat::Csv ? m_csv.text() : m_json.view(); }

    const ExportFormat m_format;
    QIODevice &m_out;
    tables::CsvWriter m_csv;
    tables::Bytes m_json;
};

QString isoOrEmpty(std::optional<Instant> time)
{
    return time ? toIsoText(*time) : QString();
}

QByteArray openJsonOf(const Job &job)
{
    const QByteArray queue = job.queue.toUtf8(), error = job.error.toUtf8();
    tables::Bytes json;
    appendJson(json, {job.id, job.state, job.priority, job.attempts, job.createdAt, job.dueAt, job.startedAt,
                      job.finishedAt, queue, job.key, job.lane, error, job.result, job.payload});
    return QByteArrayView(json.view()).toByteArray();
}

} // namespace

Result<qint64> writeJobs(Workspace &workspace, const JobFilter &filter, qint64 limit, ExportFormat format,
                         QIODevice &out)
{
    JobLines lines(format, out);
    qint64 written = 0;
    for (JobId from = NewestJob; written < limit;) {
        // The output may block for long, so it is written between reads: an open one would keep the log growing.
        const qint64 before = written;
        TRY(workspace.store().read([&](Database &db) {
            forEachJobRow(db, findJobs(db, filter, std::min(limit - written, JobsAtOnce), {.newest = from}),
                          [&](const JobRow &job) {
                              lines.add(job);
                              ++written;
                              from = job.id - 1;
                              return !lines.isFull();
                          });
        }));
        const bool isLast = written - before < JobsAtOnce && !lines.isFull();
        TRY(lines.flush());
        if (isLast)
            break;
    }
    return written;
}

Result<qint64> exportJobs(Workspace &workspace, const JobFilter &filter, const QString &path)
{
    QSaveFile file(path);
    const ExportFormat format =
        path.endsWith(u".csv", Qt::CaseInsensitive) ? ExportFormat::Csv : ExportFormat::JsonLines;
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite(path, file.errorString());
    const qint64 written = TRY(writeJobs(workspace, filter, NoLimit, format, file));
    TRY(commitFile(file));
    return written;
}

QByteArray jsonOf(const JobDetail &detail)
{
    QByteArrayList history;
    for (const Attempt &attempt : detail.attempts) {
        JsonWriter json;
        json.number("attempt", attempt.number).textOrNull("started_at", isoOrEmpty(attempt.startedAt));
        history
            << json.textOrNull("finished_at", isoOrEmpty(attempt.finishedAt)).textOrNull("error", attempt.error).json();
    }
    JsonWriter json;
    json.raw("progress", detail.job.progress ? QByteArray::number(*detail.job.progress) : QByteArray());
    json.textOrNull("waiting_reason", detail.waitReason).raw("history", '[' + history.join(',') + ']');
    return openJsonOf(detail.job) + ',' + json.text("log", QString::fromUtf8(detail.log.text)).json().sliced(1);
}

} // namespace quayside
