#include "core/base/child_process.h"

#include "core/base/platform.h"

#include <QDir>
#include <QStandardPaths>

namespace quayside {

QString CommandExit::describe(const Command &command) const
{
    const QString sentence = Tr::tr("%1 exited with code %2.").arg(command.arguments.first()).arg(code);
    const QString output = lastLines(endOfOutput, 25);
    return output.isEmpty() ? sentence : sentence + u'\n' + output;
}

Result<QString> findProgram(const Command &command)
{
    const QString &program = command.arguments.first();
    if (!program.contains(u'/')) {
        QString path = QStandardPaths::findExecutable(program);
        if (path.isEmpty())
            return fail(Tr::tr("There is no program \"%1\" on PATH.").arg(program));
        return path;
    }
    const QFileInfo file(QDir(command.directory), program);
    if (!file.isFile())
        return fail(Tr::tr("The program %1 does not exist.").arg(QDir::cleanPath(file.absoluteFilePath())));
    if (!file.isExecutable())
        return fail(Tr::tr("%1 is not executable. Try: chmod +x %1").arg(QDir::cleanPath(file.absoluteFilePath())));
    return file.absoluteFilePath();
}

Result<> startSupervised(QProcess &process, const Command &command)
{
    static const QString supervisor =
        QDir::cleanPath(QCoreApplication::applicationDirPath() + u"/../libexec/quayside/quayside-supervisor"_s);
    const QStringList lead{QString::number(lifelineDescriptor()), TRY(findProgram(command))};
    process.setWorkingDirectory(command.directory);
    process.setProcessEnvironment(command.environment);
    process.start(supervisor, lead + command.arguments.sliced(1));
    if (!process.waitForStarted(-1))
        return fail(Tr::tr("Cannot start %1: %2").arg(supervisor, process.errorString()), ErrorKind::Transient);
    return {};
}

int exitCodeOf(const QProcess &process)
{
    return process.exitCode() + (process.exitStatus() == QProcess::CrashExit ? 128 : 0);
}

Result<CommandExit> runCommand(const Command &command, const QByteArray &input, const OutputSink &onOutput,
                               const CancelToken &cancel)
{
    constexpr int PollMilliseconds = 25;
    constexpr qsizetype KeptOutput = 4096;

    TRY(cancel.check());
    QProcess process;
    process.setProcessChannelMode(onOutput ? QProcess::MergedChannels : QProcess::ForwardedChannels);
    TRY(startSupervised(process, command));
    process.write(input);
    process.closeWriteChannel();

    CommandExit exit;
    bool isStopping = false;
    while (process.state() != QProcess::NotRunning) {
        if (!isStopping && cancel.isCancelled()) {
            process.terminate();
            isStopping = true;
        }
        process.waitForFinished(PollMilliseconds);
        if (process.bytesAvailable() > 0) {
            const QByteArray output = process.readAll();
            exit.endOfOutput = (exit.endOfOutput + output.right(KeptOutput)).right(KeptOutput);
            onOutput(output);
        }
    }
    // A command may answer SIGTERM with exit code 0, which then does not mean that its work is done.
    if (isStopping)
        TRY(cancel.check());
    exit.code = exitCodeOf(process);
    return exit;
}

} // namespace quayside
