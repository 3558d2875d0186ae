#include "tests/core/pdf/pdf_rig.h"

#include "core/base/json.h"
#include "core/handlers/pdf/pdf_handler.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTcpSocket>

namespace quayside::test {

Site::Site()
{
    listen(QHostAddress::LocalHost);
    serve("/favicon.ico", {}, 404);
    connect(this, &QTcpServer::newConnection, this, [this] {
        ++connections;
        QTcpSocket *socket = nextPendingConnection();
        connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
            asked << socket->readAll().split(' ').value(1);
            if (m_answers.contains(asked.last())) {
                socket->write(m_answers[asked.last()]);
                socket->disconnectFromHost();
            }
        });
    });
}

void Site::serve(const QString &path, const QByteArray &body, int status, const QByteArray &headers)
{
    const QByteArray type = path.endsWith(".css")   ? "text/css"
                            : path.endsWith(".pdf") ? "application/pdf"
                                                    : "text/html";
    m_answers[path] =
        "HTTP/1.0 " + QByteArray::number(status) + " X\r\nContent-Type: " + type + "\r\n" + headers + "\r\n" + body;
}

PrintShop::PrintShop() : m_store(must(Store::open(folder.filePath("quayside.db"), jobMigrations())))
{
    settings.folder = must(RemoteLocation::parse("out", folder.path()));
}

JobId PrintShop::push(const QJsonObject &payload)
{
    if (!m_engine) {
        Plan plan{.handlers = {{"pdf", makePdfHandler(settings, policy)}}};
        plan.policies.add(policy);
        m_engine = must(Engine::start(*m_store, plan, {.grace = 0ms}));
    }
    const NewJob job{QJsonDocument(payload).toJson(QJsonDocument::Compact)};
    return *must(m_store->write([&](Transaction &tx) { return pushJob(tx, policy.pushOptions(), job); }));
}

Job PrintShop::awaitEnd(JobId id)
{
    const auto load = [&] { return *must(m_store->read([&](Database &db) { return loadJob(db, id); })); };
    if (!QTest::qWaitFor([&] { return !isUnfinished(load().state); }, 90'000))
        abortTest("The job did not end.");
    return load();
}

QString PrintShop::logOf(const Job &job)
{
    return must(m_store->read([&](Database &db) { return quayside::logOf(db, job.id).text; }));
}

QString PrintShop::read(const Job &job, const QString &tool)
{
    if (job.state != JobState::Done)
        return job.error;
    QStringList arguments{jsonText("{\"path\":" + job.result + '}', "path")};
    if (tool == "pdftotext")
        arguments << "-";
    QProcess process;
    process.start(tool, arguments);
    process.waitForFinished();
    return QString::fromUtf8(process.readAll()).simplified();
}

QStringList PrintShop::files() const
{
    return QDir(folder.filePath("out")).entryList(QDir::Files | QDir::Hidden);
}

QList<int> descendantProcesses()
{

    QList<int> found{int(QCoreApplication::applicationPid())};
    for (qsizetype i = 0; i < found.size(); ++i) {
        const QDir threads(u"/proc/%1/task"_s.arg(found[i]));
        for (const QString &thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            QFile children(threads.filePath(thread + "/children"));
            children.open(QIODevice::ReadOnly);
            for (const QString &child : QString(children.readAll()).split(' ', Qt::SkipEmptyParts))
                found << child.toInt();
        }
    }
    return found.sliced(1);
}

} // namespace quayside::test
