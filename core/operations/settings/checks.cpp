#include "core/operations/settings/checks.h"

#include "core/handlers/known_servers.h"
#include "core/handlers/pdf/pdf_browser.h"
#include "core/handlers/pdf/pdf_folder.h"
#include "core/net/http_client.h"
#include "core/operations/feeds/feed_actions.h"
#include "core/operations/messages/message_actions.h"
#include "core/operations/nsq/nsq_checks.h"
#include "core/workspace/scripts.h"

#include <QTcpSocket>
#include <QtConcurrentMap>

namespace quayside {
namespace {

constexpr auto CheckTimeout = 15s;

struct HandlerCheck
{
    Store &store;

    Result<QString> operator()(const Command &command) const
    {
        if (const QString file = command.arguments.value(1);
            isScriptName(file) && !QDir(command.directory).exists(file))
            return fail(Tr::tr("There is no file %1.").arg(file));
        return Tr::tr("It runs %1.").arg(TRY(findProgram(command)));
    }

    Result<QString> operator()(const WorkerSettings &worker) const { return (*this)(worker.command); }

    Result<QString> operator()(PdfSettings pdf) const
    {
        pdf.trust = TRY(withTlsMemory(store, pdf.folder.address, pdf.trust));
        const QString browser = TRY(Browser::find(pdf));
        TRY(connectToPdfFolder(pdf, {}));
        return Tr::tr("It prints with %1 to %2.").arg(browser, pdf.folder.displayText());
    }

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

    Result<QString> operator()(const SqlSettings &sql) const { return checkSql(sql, CheckTimeout); }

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
    TRY(HandlerCheck{workspace.store()}(brand.command));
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
    const HandlerCheck tryHandler{workspace.store()};
    checks.emplaceBack(u"store"_s,
                       [&] { return workspace.store().verify().transform([] { return Tr::tr("It is whole."); }); });
    for (const QString &queue : settings->handlers.keys())
        checks.emplaceBack(u"queues."_s + queue, [=] { return std::visit(tryHandler, settings->handlers[queue]); });
    if (settings->alerts.heartbeat.isSet())
        checks.emplaceBack(u"alerts.heartbeat"_s, [=] { return tryHandler(HttpSettings{settings->alerts.heartbeat}); });
    if (settings->nsq.cluster.isSet())
        checks.emplaceBack(u"nsq"_s, [=] { return checkNsq(settings->nsq.cluster); });
    for (const Brand &brand : settings->feeds.brands)
        checks.emplaceBack(u"brands."_s + brand.id, [&] { return checkBrand(workspace, brand); });

    for (const QString &name : settings->messages.campaigns.keys())
        checks.emplaceBack(u"campaigns."_s + name, [&, name] { return checkCampaign(workspace, name, settings); });

    // These two are tried with each brand and campaign, so by themselves only on request.
    if (only == u"feeds" && !settings->feeds.command.arguments.isEmpty())
        checks.emplaceBack(only, [=] { return tryHandler(settings->feeds.command); });
    if (only == u"messages")
        checks.emplaceBack(only, [=] {
            return ShopDatabase::open(settings->messages).transform([](const auto &) {
                return Tr::tr("Connected to the shop's database.");
            });
        });
    checks.removeIf([&](const Check &check) { return !only.isEmpty() && check.first != only; });

    QThreadPool pool;
    pool.setMaxThreadCount(settings->feeds.pollers);
    return QtConcurrent::blockingMapped(&pool, checks,
                                        [](const Check &check) { return CheckResult{check.first, check.second()}; });
}

} // namespace quayside
