#pragma once

#include <QTcpServer>
#include <QTcpSocket>

#include <functional>

namespace quayside::test {

/// Passes loopback connections on to a server, and goes wrong once. It runs on the test's event loop.
///
/// A step is a message from the client that follows one from the server: on FTP, a command. It also carries FTP's data
/// connections, and each is a step.
class FaultProxy : public QTcpServer
{
public:
    enum class Fault {
        Cut,       ///< Hangs up before the server has the step; a data connection, halfway.
        LoseReply, ///< Hangs up when the server answers it.
        Stall,     ///< Passes nothing more on that connection.
    };

    explicit FaultProxy(int serverPort, const QHostAddress &address = QHostAddress::LocalHost);

    /// Steps count from 0, over all connections. `onFault` is called before the hanging up.
    void failAt(qsizetype step, Fault fault, std::function<void()> onFault = {});
    bool hasFailed() const { return m_hasFailed; }

    /// The first word of each.
    QByteArrayList steps;
    int connections = 0;
    int mostAtOnce = 0;

private:
    struct Link;

    void join(QTcpSocket *client, int serverPort, bool isData);
    void pass(Link &link, bool isFromClient);
    QByteArray withOurDataPort(const QByteArray &reply);
    void hangUp(Link &link);

    qsizetype m_faultyStep = -1;
    Fault m_fault = Fault::Cut;
    std::function<void()> m_onFault;
    bool m_hasFailed = false;
    int m_open = 0;
};

} // namespace quayside::test
