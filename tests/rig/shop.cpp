#include "tests/rig/shop.h"

#include "core/base/files.h"

namespace quayside::test {

QString sourcePath(const QString &path)
{
    return SOURCE_FOLDER "/" + path;
}

QString cliPath()
{
    return QFileInfo(CLI_PATH).absoluteFilePath();
}

void idleFor(Duration time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

void waitUntil(const std::function<bool()> &condition, Duration patience, std::source_location where)
{
    for (const QDeadlineTimer deadline(patience); !condition(); idleFor(5ms)) {
        if (deadline.hasExpired())
            abortTest("Waited in vain.", where);
    }
}

Shop::Shop(const QString &settings)
{
    write("quayside.toml", "# A shop\n");
    m_workspace = must(Workspace::open(path(), clock));
    configure(settings);
}

void Shop::configure(const QString &settings)
{
    must(m_workspace->editSettings([&](const QByteArray &) { return settings.toUtf8() + '\n'; }));
}

void Shop::editByHand(const QByteArray &before, const QByteArray &after)
{
    if (!read("quayside.toml").contains(before))
        abortTest("The settings lack: " + before);
    must(writeWholeFile(path("quayside.toml"), read("quayside.toml").replace(before, after)));
    m_workspace->reloadSettings();
    if (const QString problem = m_workspace->settingsProblem(); !problem.isEmpty())
        abortTest(problem);
}

QByteArray Shop::read(const QString &name) const
{
    return QFile::exists(path(name)) ? readFile(path(name)) : QByteArray();
}

QStringList Shop::files(const QString &folder) const
{
    QStringList names;
    for (QDirIterator files(path(folder), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();)
        names << QDir(path(folder)).relativeFilePath(files.next());
    names.sort();
    return names;
}

void Shop::writeScript(const QString &name, const QByteArray &shell) const
{
    write(name, "#!/bin/sh\n" + shell + '\n');
    QFile::setPermissions(path(name), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

JobId Shop::push(const QString &queue, const QByteArray &input, PushRequest request)
{
    request.queue = queue;
    return must(pushInput(workspace(), request, input)).lastId;
}

JobId Shop::pushNumbers(const QString &queue, int count, const PushRequest &request)
{
    QByteArray input;
    for (int n = 1; n <= count; ++n)
        input += "{\"n\":" + QByteArray::number(n) + "}\n";
    return push(queue, input, request);
}

ActionReport Shop::act(ActionKind kind, const QList<JobId> &ids, bool isConfirmed)
{
    return must(actOnJobs(workspace(), {kind}, ids, isConfirmed));
}

void Shop::start(Duration grace)
{
    m_service = must(Service::start(workspace(), {.description = "a test", .grace = grace}));
}

void Shop::runUntilIdle()
{
    const auto hasStopped = std::make_shared<std::atomic<bool>>(false);
    m_service =
        must(Service::start(workspace(), {.untilIdle = true, .onStopped = [hasStopped] { *hasStopped = true; }}));
    waitUntil([&] { return hasStopped->load(); });
    stop();
}

CliRun Shop::cli(const QStringList &arguments, const QByteArray &input) const
{
    const std::unique_ptr<QProcess> process = spawn(arguments);
    process->write(input);
    process->closeWriteChannel();
    if (!process->waitForFinished(120'000) || process->exitStatus() != QProcess::NormalExit)
        abortTest("The CLI hung or crashed: " + arguments.join(' '));
    return {process->exitCode(), process->readAllStandardOutput(), process->readAllStandardError()};
}

std::unique_ptr<QProcess> Shop::spawn(const QStringList &arguments) const
{
    auto process = std::make_unique<QProcess>();
    process->setWorkingDirectory(path());
    process->start(cliPath(), QStringList{"-w", path()} + arguments);
    if (!process->waitForStarted())
        abortTest(process->errorString());
    return process;
}

void Shop::awaitState(JobId id, JobState state, std::source_location where)
{
    if (!QTest::qWaitFor([&] { return stateOf(id) == state; }, 30'000))
        abortTest(
            u"Job %1 is %2, not %3. %4"_s.arg(id).arg(StateNames.of(stateOf(id)), StateNames.of(state), job(id).error),
            where);
}

QList<Job> Shop::jobs(const QString &queue, const QList<JobState> &states)
{
    QList<Job> found = must(listJobs(workspace(), {queue, states}, NoLimit));
    std::ranges::reverse(found);
    return found;
}

bool Shop::areCountsTrue()
{
    return must(workspace().store().read([](Database &db) {
        return db.column<QString>("SELECT queue || state || ':' || count(*) FROM jobs GROUP BY queue, state ORDER BY 1")
               == db.column<QString>("SELECT queue || state || ':' || jobs FROM counts WHERE jobs != 0 ORDER BY 1");
    }));
}

} // namespace quayside::test
