#include "core/operations/jobs/pushing.h"

#include "core/base/json.h"
#include "core/engine/engine.h"
#include "core/engine/pacing.h"
#include "core/handlers/command_handler.h"
#include "core/jobs/pruning.h"
#include "core/operations/jobs/outcomes.h"

namespace quayside {
namespace {

/// Makes jobs whose payloads point into the input, which it compacts where it stands.
class InputReader
{
public:
    InputReader(const PushRequest &request, QByteArray &input)
        : m_request(request), m_input(input.data(), size_t(input.size()))
    {
    }

    Result<std::vector<NewJob>> read()
    {
        const QByteArrayView whole = QByteArrayView(m_input).trimmed();
        if (whole.startsWith('[') && !startsWithArrayLine(whole)) {
            for (const QByteArrayView element : TRY(jsonElements(m_input)))
                TRY(add(element));
            return std::move(m_jobs);
        }
        for (QByteArrayView rest = m_input; !rest.isEmpty();) {
            const qsizetype lineEnd = rest.indexOf('\n');
            const QByteArrayView line = rest.first(lineEnd < 0 ? rest.size() : lineEnd + 1);
            rest = rest.sliced(line.size());
            if (!line.trimmed().isEmpty())
                TRY(add(line.trimmed()));
        }
        return std::move(m_jobs);
    }

private:
    /// Lines that are each an array are payloads, not a list of them.
    static bool startsWithArrayLine(QByteArrayView text)
    {
        const qsizetype lineEnd = text.indexOf('\n');
        return lineEnd > 0 && compactJson(text.first(lineEnd).toByteArray());
    }

    Result<> add(QByteArrayView text)
    {
        m_line += std::count(m_countedTo, text.data(), '\n');
        const qint64 line = m_line;
        m_line += std::count(text.begin(), text.end(), '\n'); // Before compacting moves them.
        m_countedTo = text.end();
        return addJob(m_input.subspan(size_t(text.data() - m_input.data()), size_t(text.size())))
            .transform_error([&](const Error &error) {
                return Error{ErrorKind::Permanent, Tr::tr("Line %1: %2").arg(line).arg(error.message)};
            });
    }

    Result<> addJob(std::span<char> text)
    {
        const qsizetype length = TRY(compactJsonInPlace(text.data(), qsizetype(text.size())));
        if (length > LargestPayload)
            return fail(Tr::tr("A payload may be 16 MiB at most."));
        const QByteArray payload = QByteArray::fromRawData(text.data(), length);
        m_jobs.push_back(
            {payload, TRY(fieldOf(payload, m_request.keyField)), TRY(fieldOf(payload, m_request.laneField))});
        return {};
    }

    static Result<QByteArray> fieldOf(QByteArrayView payload, const QByteArray &name)
    {
        if (name.isEmpty())
            return {};
        const std::optional<JsonValue> value = jsonField(payload, name);
        if (!value || value->type == JsonValue::Type::Null || value->text.isEmpty())
            return fail(Tr::tr("It has no value for \"%1\".").arg(QString::fromUtf8(name)));
        return value->text;
    }

    const PushRequest &m_request;
    const std::span<char> m_input;
    const char *m_countedTo = m_input.data();
    qint64 m_line = 1;
    std::vector<NewJob> m_jobs;
};

/// The caller's own work is on disk by now, so a failure here is left for the next call.
void pruneUnlessAnEngineDoes(Store &store)
{
    while (!Engine::runningOn(store) && store.write(pruneJobs).value_or(false)) {
    }
}

} // namespace

Result<Pushed> pushInput(Workspace &workspace, const PushRequest &request, QByteArray input)
{
    PushOptions options = TRY(workspace.settings()->queueForPushing(request.queue)).pushOptions();
    options.priority = request.priority.value_or(options.priority);
    options.delay = request.delay;

    if (input.size() > LargestPush)
        return fail(Tr::tr("One push takes 2 GiB at most. Split the input."));
    input = withoutByteOrderMark(std::move(input));
    const Result<std::vector<NewJob>> jobs = InputReader(request, input).read();
    if (!jobs)
        return fail(jobs.error().message + u' ' + Tr::tr("Nothing was pushed."));
    const Pushed pushed = TRY(workspace.store().write([&](Transaction &tx) { return pushJobs(tx, options, *jobs); }));
    pruneUnlessAnEngineDoes(workspace.store());
    return pushed;
}

Result<Popped> popJobs(Workspace &workspace, const QString &queue, qint64 count, const QStringList &arguments)
{
    const auto settings = workspace.settings();
    QueuePolicy policy = TRY(settings->queue(queue));
    if (settings->hasHandler(queue))
        return fail(Tr::tr("The queue \"%1\" has a handler, so only the engine takes its jobs.").arg(queue),
                    ErrorKind::Usage);
    const Command command{arguments, QDir::currentPath()};
    if (const Result<QString> program = findProgram(command); !program)
        return fail(program.error().message, ErrorKind::Usage);
    policy.backoff = 0ms;
    policy.batch = int(count);

    const auto owner = TRY(Owner::join(workspace.store()));
    std::vector<ClaimedJob> jobs;
    TRY(endJobs(workspace, [&](Transaction &tx, OutcomeWriter &) {
        while (promoteDueJobs(tx).value_or(Instant::max()) <= tx.now) {
        }
        if (isPaused(tx.db, {PauseKind::Queue, queue}))
            return;
        slideWindow(tx, policy);
        jobs = claimJobs(tx, queue, std::min(count, allowanceOf(tx.db, policy, tx.now).jobs), owner->nextClaim());
        noteStarts(tx, policy, qint64(jobs.size()));
    }));
    if (jobs.empty())
        return Popped();

    CancelToken cancel;
    cancel.expireAfter(policy.timeout);
    const Result<CommandExit> exit = runCommand(command, payloadLines(jobs), {}, cancel);
    Outcome outcome;
    if (!exit)
        outcome = cancel.isCancelled() ? Outcome::timedOut(policy.timeout) : Outcome::retry(exit.error().message);
    else if (exit->code != 0)
        outcome = Outcome::retry(exit->describe(command));
    TRY(endJobs(workspace, [&](Transaction &, OutcomeWriter &writer) { writer.write(policy, jobs, outcome); }));
    pruneUnlessAnEngineDoes(workspace.store());
    return Popped{qint64(jobs.size()), outcome.error};
}

} // namespace quayside
