#include "tests/app/nsq/outpost.h"

#include "core/operations/nsq_views.h"
#include "core/operations/status.h"

namespace quayside::test {

Outpost::Outpost(const QString &settings)
{
    writeFile(m_folder.filePath("quayside.toml"), settings.toUtf8());
    m_workspace = must(Workspace::open(m_folder.path()));
}

void Outpost::launch(QProcess &process, const QStringList &arguments) const
{
    process.start(QCoreApplication::applicationDirPath() + "/../bin/quayside-cli",
                  QStringList{"-w", m_folder.path()} + arguments);
}

Outpost::Ending Outpost::run(const QStringList &arguments, const QByteArray &input) const
{
    QProcess process;
    launch(process, arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(60'000))
        abortTest(arguments.join(' ') + " did not end: " + process.errorString());
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

QProcess &Outpost::start(const QStringList &arguments)
{
    launch(m_background, arguments);
    return m_background;
}

void Outpost::kill()
{
    m_background.kill();
    m_background.waitForFinished();
}

qint64 Outpost::count(JobState state)
{
    return must(statusOf(*m_workspace)).countsOf("work")[state];
}

nsq::Reading Outpost::reading(const QString &name)
{
    const QList<nsq::Reading> sums = must(surveyNsq(*m_workspace, {}, {})).sums();
    return sums.value(std::ranges::find(sums, name, &nsq::Reading::name) - sums.begin());
}

} // namespace quayside::test
