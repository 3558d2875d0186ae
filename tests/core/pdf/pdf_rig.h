#pragma once

#include "core/engine/engine.h"
#include "core/handlers/pdf/pdf_settings.h"
#include "core/jobs/search/queries.h"
#include "tests/support/test.h"

#include <QJsonObject>
#include <QTcpServer>
#include <QTemporaryDir>

namespace quayside::test {

/// A web site on loopback. A path that it has no answer for is left hanging.
class Site : public QTcpServer
{
public:
    Site();
    void serve(const QString &path, const QByteArray &body, int status = 200, const QByteArray &headers = {});
    QString host() const { return u"127.0.0.1:%1"_s.arg(serverPort()); }
    QString url(const QString &path) const { return "http://" + host() + path; }

    int connections = 0;
    QStringList asked;

private:
    QMap<QString, QByteArray> m_answers;
};

/// An engine with one pdf queue, which starts with the first job.
class PrintShop
{
public:
    PrintShop();

    JobId push(const QJsonObject &payload);
    Job awaitEnd(JobId id);
    Job print(const QJsonObject &payload) { return awaitEnd(push(payload)); }
    QString logOf(const Job &job);
    void stop() { m_engine.reset(); }

    /// What the Poppler tool says of a done job's file. For any other job, its error.
    static QString read(const Job &job, const QString &tool = "pdftotext");
    QStringList files() const;

    QTemporaryDir folder;
    PdfSettings settings;
    QueuePolicy policy{.name = "pdf", .attempts = 1, .backoff = 1ms, .timeout = 1min};

private:
    std::unique_ptr<Store> m_store;
    std::unique_ptr<Engine> m_engine;
};

/// The processes that this test has started, each before its children. For Linux.
QList<int> descendantProcesses();

} // namespace quayside::test
