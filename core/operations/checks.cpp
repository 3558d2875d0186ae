#include "core/operations/checks.h"

#include "core/net/http_client.h"
#include "core/operations/feed_actions.h"
#include "core/operations/message_actions.h"
#include "core/operations/nsq_checks.h"

#include <QSqlError>
#include <QSqlQuery>
#include <QTcpSocket>
#include <QtConcurrentMap>

namespace quayside {
namespace {

constexpr auto CheckTimeout = 15s;

struct HandlerCheck
{
    Result<QString> operator()(const Command &command) const
    {
        static const QRegularExpression script(uR"(\A[^ =]+\.(c?js|mjs|php|py|rb|sh)\z)"_s);
        if (const QString file = command.arguments.value(1);
            script.match(file).hasMatch() && !QDir(command.directory).exists(file))
            return fail(Tr::tr("There is no file %1.").arg(file));
        return Tr::tr("It runs %1.").arg(TRY(findProgram(command)));
    }

    Result<QString> operator()(const WorkerSettings &worker) const { return (*this)(worker.command); }

    Result<QString> operator()(const PdfSettings &pdf) const { return checkPdf(pdf); }

    Result<QString> operator()(const nsq::RemoteQueue &remote) const
    {
        return Tr::tr("It sends jobs to the topic %1.").arg(remote.topic);
    }

    /// It only connects, since any request might set something off.
    Result<QString> operator()(const HttpSettings &http) const
    {
        for (const auto &[name, value] : http.headers)
            TRY(value.reveal());
        const QUrl url = TRY(parseHttpUrl(TRY(http.url.reveal())));
        QTcpSocket socket;
        socket.connectToHost(url.host(), quint16(url.port(url.scheme() == u"https" ? 443 : 80)));
        if (!socket.waitForConnected(int(Duration(CheckTimeout).count())))
            return fail(Tr::tr("Cannot connect to %1: %2.").arg(url.host(), socket.errorString()));
        return Tr::tr("Connected to %1.").arg(url.host());
    }

    Result<QString> operator()(const SqlSettings &sql) const
    {
        const auto connection = TRY(SqlConnection::open(sql.database, CheckTimeout));
        if (QSqlQuery query(connection->db()); !query.prepare(sql.statement))
            return fail(Tr::tr("%1 said: %2").arg(sql.database.displayName(), query.lastError().text().simplified()));
        return Tr::tr("Connected to %1.").arg(sql.database.displayName());
    }

    Result<QString> operator()(const MailSettings &mail) const
    {
        CancelToken cancel;
        cancel.expireAfter(CheckTimeout);
        TRY(SmtpClient(mail.server).greet(cancel));
        return Tr::tr("Connected to %1.").arg(mail.server.url.host());
    }
};

Result<QString> checkBrand(Workspace &workspace, const Brand &brand)
{
    TRY(HandlerCheck()(brand.command));
    const auto uploads = listUploads(workspace, brand);
    if (!uploads && uploads.error().kind == ErrorKind::Untrusted)
        return fail(uploads.error().message + u' ' + Tr::tr("See: quayside-cli trust %1").arg(brand.id));
    if (!TRY(uploads))
        return Tr::tr("%1 has no upload folder yet. If the path is right, the first poll makes it.")
            .arg(brand.location.displayText());
    return Tr::tr("%1 has %n upload(s).", nullptr, int((*uploads)->size())).arg(brand.location.displayText());
}

} // namespace

QList<CheckResult> checkWorkspace(Workspace &workspace, const std::shared_ptr<const Settings> &settings,
                                  const QString &only)
{
    using Check = std::pair<QString, std::function<Result<QString>()>>;
    QList<Check> checks;
    for (const QString &queue : settings->handlers.keys())
        checks.emplaceBack(u"queues."_s + queue, [=] { return std::visit(HandlerCheck(), settings->handlers[queue]); });
    if (settings->alerts.heartbeat.isSet())
        checks.emplaceBack(u"alerts.heartbeat"_s,
                           [=] { return HandlerCheck()(HttpSettings{settings->alerts.heartbeat}); });
    if (settings->nsq.cluster.isSet())
        checks.emplaceBack(u"nsq"_s, [=] { return checkNsq(settings->nsq.cluster); });
    for (const Brand &brand : settings->feeds.brands)
        checks.emplaceBack(u"brands."_s + brand.id, [&] { return checkBrand(workspace, brand); });

    checks.removeIf([&](const Check &check) { return !only.isEmpty() && check.first != only; });
    for (const QString &name : settings->messages.campaigns.keys())
        checks.emplaceBack(u"campaigns."_s + name, [&, name] { return checkCampaign(workspace, name); });

    QThreadPool pool;
    pool.setMaxThreadCount(settings->feeds.pollers);
    return QtConcurrent::blockingMapped(&pool, checks,
                                        [](const Check &check) { return CheckResult{check.first, check.second()}; });
}

} // namespace quayside
