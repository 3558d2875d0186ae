#pragma once

#include "tests/support/test.h"

#include <QProcess>
#include <QTemporaryDir>

namespace quayside::test {

/// A real nsqd or nsqlookupd on loopback, with its data in a temporary folder.
class NsqServer
{
public:
    static bool isInstalled();
    ~NsqServer() { kill(); }

    /// On the same ports and data as before.
    void start();
    /// SIGTERM, on which nsqd saves its messages, those in flight included.
    void stop();
    /// SIGKILL, which loses all that it holds in memory.
    void kill();
    /// SIGSTOP: connections stay open, and nothing answers.
    void freeze();

    QString tcp() const { return m_tcp; }
    QString http() const { return "http://" + m_http; }
    QString log() const;

protected:
    NsqServer(QString program, QStringList arguments);

private:
    const QString m_program;
    const QStringList m_arguments;
    QString m_tcp = "127.0.0.1:0";
    QString m_http = "127.0.0.1:0";
    QTemporaryDir m_folder;
    QProcess m_process;
};

struct Lookupd : NsqServer
{
    Lookupd() : NsqServer("nsqlookupd", {}) {}

    /// What makes an nsqd register here.
    QString option() const { return "--lookupd-tcp-address=" + tcp(); }
};

struct Nsqd : NsqServer
{
    explicit Nsqd(const QStringList &options = {});

    /// For the [nsq] table of a workspace.
    QString settings() const { return u"nsqd = [\"%1\"]\nnsqd_http = [\"%2\"]\n"_s.arg(tcp(), http()); }
};

} // namespace quayside::test

#define REQUIRE_NSQ()                                                                                                  \
    do {                                                                                                               \
        if (!::quayside::test::NsqServer::isInstalled())                                                               \
            QSKIP("nsqd or nsqlookupd is not on PATH");                                                                \
    } while (false)
