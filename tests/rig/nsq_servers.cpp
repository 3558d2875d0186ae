#include "tests/rig/nsq_servers.h"

#include <QRegularExpression>
#include <QStandardPaths>

#include <csignal>

#include <sys/wait.h>

namespace quayside::test {
namespace {

QString newNodeId()
{
    static int last = 0;
    return "--node-id=" + QString::number(++last);
}

} // namespace

bool NsqServer::isInstalled()
{
    return !QStandardPaths::findExecutable("nsqd").isEmpty() && !QStandardPaths::findExecutable("nsqlookupd").isEmpty();
}

NsqServer::NsqServer(QString program, QStringList arguments)
    : m_program(std::move(program)), m_arguments(std::move(arguments))
{
    m_process.setWorkingDirectory(m_folder.path());
    m_process.setStandardErrorFile(m_folder.filePath("log"));
    start();
}

void NsqServer::start()
{
    m_process.start(m_program, m_arguments
                                   + QStringList{"--tcp-address=" + m_tcp, "--http-address=" + m_http,
                                                 "--broadcast-address=127.0.0.1"});
    const auto address = [&](const QString &kind) {
        return QRegularExpression(kind + R"(: listening on (\S+)\n)").match(log()).captured(1);
    };
    if (!m_process.waitForStarted()
        || !QTest::qWaitFor([&] { return !address("TCP").isEmpty() && !address("HTTP").isEmpty(); }, 10'000))
        abortTest(m_program + " did not start: " + log());
    m_tcp = address("TCP");
    m_http = address("HTTP");
}

void NsqServer::stop()
{
    m_process.terminate();
    m_process.waitForFinished();
}

void NsqServer::kill()
{
    m_process.kill();
    m_process.waitForFinished();
}

void NsqServer::freeze()
{
    if (m_process.state() != QProcess::Running)
        return;
    ::kill(pid_t(m_process.processId()), SIGSTOP);
    // Until each of its threads has stopped, it may still answer.
    siginfo_t stopped{};
    ::waitid(P_PID, id_t(m_process.processId()), &stopped, WSTOPPED | WNOWAIT);
}

QString NsqServer::log() const
{
    return readFile(m_folder.filePath("log"));
}

Nsqd::Nsqd(const QStringList &options) : NsqServer("nsqd", options + QStringList{"--https-address=", newNodeId()}) {}

} // namespace quayside::test
