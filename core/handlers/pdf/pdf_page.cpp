#include "core/handlers/pdf/pdf_page.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QSet>

namespace quayside {
namespace {

/// HTML is served under this address from within the browser. Unlike a file, such a page cannot read files.
const QString PayloadUrl = u"http://payload.invalid/"_s;
/// For what a page's scripts fetch once it has loaded. One that polls for ever is printed as it then stands.
constexpr auto StragglerPatience = 20s;

Failure statusFailure(const QUrl &url, int status)
{
    const bool mayPass = status == 408 || status == 429 || status >= 500;
    return fail(Tr::tr("%1 answered with HTTP status %2.").arg(url.host()).arg(status),
                mayPass ? ErrorKind::Transient : ErrorKind::Permanent);
}

/// Whether Chromium's reason is trouble with a server or the network, and not a rule or a change of the page's mind.
bool isNetworkFault(const QString &reason)
{
    static const QRegularExpression fault(
        u"ERR_(CONNECTION_|NAME_|TIMED_OUT|EMPTY_RESPONSE|ADDRESS_UNREACHABLE|NETWORK_|"
        "INTERNET_|CONTENT_LENGTH_MISMATCH|INCOMPLETE_CHUNKED)"_s);
    return reason.contains(fault);
}

Failure downloadFailure()
{
    return fail(Tr::tr("The URL gives a file to download, not a page."));
}

class Page
{
public:
    Page(Browser &browser, const PdfSettings &settings, const PdfRequest &request,
         const std::function<void(const QString &)> &log, const CancelToken &cancel)
        : m_browser(browser), m_settings(settings), m_request(request), m_log(log), m_cancel(cancel)
    {
        m_browser.listen([this](const QString &method, const QJsonObject &event) { takeEvent(method, event); });
    }

    ~Page()
    {
        m_browser.listen({});
        if (!m_context.isEmpty())
            m_browser.tell({}, u"Target.disposeBrowserContext"_s, {{u"browserContextId"_s, m_context}});
    }

    Result<> open()
    {
        m_context = TRY(ask(u"Target.createBrowserContext"_s)).value(u"browserContextId").toString();
        m_browser.tell({}, u"Browser.setDownloadBehavior"_s,
                       {{u"behavior"_s, u"deny"_s}, {u"browserContextId"_s, m_context}});
        const QJsonObject target{{u"url"_s, u"about:blank"_s}, {u"browserContextId"_s, m_context}};
        m_frame = TRY(ask(u"Target.createTarget"_s, target)).value(u"targetId").toString();
        const QJsonObject attachment{{u"targetId"_s, m_frame}, {u"flatten"_s, true}};
        m_session = TRY(ask(u"Target.attachToTarget"_s, attachment)).value(u"sessionId").toString();
        // Each is awaited, or a quick page makes its requests before anything reports them.
        for (const QString &domain : {u"Inspector"_s, u"Page"_s, u"Network"_s})
            TRY(ask(domain + u".enable"_s));
        TRY(ask(u"Fetch.enable"_s, {{u"patterns"_s, QJsonArray{QJsonObject{{u"urlPattern"_s, PayloadUrl + u'*'}}}}}));
        return {};
    }

    Result<> load()
    {
        const QString url = m_request.url.isEmpty() ? PayloadUrl : m_request.url.toString(QUrl::FullyEncoded);
        const QJsonObject navigation = TRY(ask(u"Page.navigate"_s, {{u"url"_s, url}}));
        if (navigation[u"isDownload"].toBool())
            return downloadFailure();
        TRY(m_browser.waitUntil([&] { return m_hasLoaded || !m_outcome; }, m_cancel));

        const Steady::time_point giveUpAt = Steady::now() + StragglerPatience;
        const auto isSettled = [&] {
            return !m_outcome || (m_hasLoaded && (m_pending.isEmpty() || Steady::now() > giveUpAt));
        };
        do {
            TRY(m_browser.waitUntil(isSettled, m_cancel));
            TRY(m_outcome);
            const int pages = m_pages;
            // It also lets scripts react to what has just arrived. It fails if they go to another page.
            const QString awaitFonts = u"document.fonts.ready.then(() => new Promise(go => setTimeout(go)))"_s;
            const Result<QJsonObject> awaited =
                ask(u"Runtime.evaluate"_s, {{u"expression"_s, awaitFonts}, {u"awaitPromise"_s, true}});
            if (!awaited && m_pages == pages)
                return Failure(awaited.error());
        } while (!isSettled());
        for (const QString &id : QSet(m_pending))
            takeFailure(id, fail(Tr::tr("It had not arrived after %1.").arg(formatDuration(StragglerPatience))));
        return m_outcome;
    }

    Result<> print(QIODevice &pdf)
    {
        constexpr double Inch = 25.4;
        const QMarginsF margins = m_settings.margins / Inch;
        const QJsonObject options{{u"paperWidth"_s, m_settings.paper.width() / Inch},
                                  {u"paperHeight"_s, m_settings.paper.height() / Inch},
                                  {u"landscape"_s, m_settings.isLandscape},
                                  {u"marginTop"_s, margins.top()},
                                  {u"marginRight"_s, margins.right()},
                                  {u"marginBottom"_s, margins.bottom()},
                                  {u"marginLeft"_s, margins.left()},
                                  {u"printBackground"_s, true},
                                  {u"transferMode"_s, u"ReturnAsStream"_s}};
        const QJsonValue stream = TRY(ask(u"Page.printToPDF"_s, options)).value(u"stream");
        for (bool isAtEnd = false; !isAtEnd;) {
            const QJsonObject part = TRY(ask(u"IO.read"_s, {{u"handle"_s, stream}, {u"size"_s, 1 << 20}}));
            const QByteArray data = part[u"data"].toString().toUtf8();
            if (pdf.write(part[u"base64Encoded"].toBool() ? QByteArray::fromBase64(data) : data) < 0)
                return fail(Tr::tr("Cannot save the PDF: %1.").arg(pdf.errorString()), ErrorKind::Transient);
            isAtEnd = part[u"eof"].toBool();
        }
        return m_outcome;
    }

private:
    struct Request
    {
        QUrl url;
        bool isPage = false;
        bool isShown = true; ///< Unlike an icon, a beacon or a stream of events.
    };

    Result<QJsonObject> ask(const QString &method, const QJsonObject &parameters = {})
    {
        return m_browser.ask(m_session, method, parameters, m_cancel);
    }

    void takeEvent(const QString &method, const QJsonObject &event)
    {
        const QString id = event[u"requestId"].toString();
        if (method == u"Network.requestWillBeSent")
            takeRequest(id, event);
        else if (method == u"Network.responseReceived")
            takeResponse(id, event[u"response"].toObject());
        else if (method == u"Network.loadingFailed")
            takeFailure(id, loadFailure(m_requests.value(id), event[u"errorText"].toString()));
        else if (method == u"Network.loadingFinished")
            m_pending.remove(id);
        else if (method == u"Page.frameStoppedLoading" && event[u"frameId"] == m_frame)
            m_hasLoaded = m_pages > 0;
        else if (method == u"Page.javascriptDialogOpening")
            m_browser.tell(m_session, u"Page.handleJavaScriptDialog"_s, {{u"accept"_s, false}});
        else if (method == u"Fetch.requestPaused")
            servePayload(id, event[u"request"][u"url"] == PayloadUrl);
    }

    void takeRequest(const QString &id, const QJsonObject &event)
    {
        const bool isDocument = event[u"type"] == u"Document"_s;
        const bool isPage = isDocument && event[u"frameId"] == m_frame;
        const QUrl url(event[u"request"][u"url"].toString());
        const bool isShown =
            url.path() != u"/favicon.ico" && event[u"type"] != u"Ping"_s && event[u"type"] != u"EventSource"_s;
        m_requests.insert(id, {url, isPage, isShown});
        if (isPage) {
            ++m_pages;
            m_hasLoaded = false;
            m_pending.clear();
        } else if (!isDocument && isShown) { // The end of a frame in another process is not reported here.
            m_pending << id;
        }
    }

    void takeResponse(const QString &id, const QJsonObject &response)
    {
        const Request request = m_requests.value(id);
        if (const int status = response[u"status"].toInt(); status >= 400)
            takeFailure(id, statusFailure(request.url, status));
        else if (request.isPage && response[u"mimeType"].toString().endsWith(u"/pdf"))
            takeFailure(id, downloadFailure()); // The browser would show it in a viewer, which prints blank.
    }

    Failure loadFailure(const Request &request, const QString &reason) const
    {
        const QUrl &url = request.url;
        if (!url.scheme().startsWith(u"http"_s))
            return fail(Tr::tr("A page may not load %1: addresses.").arg(url.scheme()));
        if (const Result<> allowed = checkHost(m_settings, url); !allowed)
            return Failure(allowed.error());
        return fail(Tr::tr("%1 failed: %2.").arg(url.host(), reason),
                    request.isPage || isNetworkFault(reason) ? ErrorKind::Transient : ErrorKind::Permanent);
    }

    void takeFailure(const QString &id, const Failure &failure)
    {
        m_pending.remove(id);
        if (!m_requests.contains(id))
            return;
        const Request request = m_requests.take(id);
        if (request.isPage) {
            m_outcome = failure;
        } else if (request.isShown) {
            // A query may hold a secret.
            const QString what = request.url.toString(QUrl::RemoveQuery | QUrl::RemoveUserInfo).left(200);
            if (failure.error().kind == ErrorKind::Permanent)
                m_log(Tr::tr("The PDF lacks %1. %2").arg(what, failure.error().message));
            else if (m_outcome) // Another attempt may get the whole page.
                m_outcome = fail(Tr::tr("The page could not load %1. %2").arg(what, failure.error().message),
                                 ErrorKind::Transient);
        }
    }

    void servePayload(const QString &id, bool isPage)
    {
        const QJsonObject type{{u"name"_s, u"Content-Type"_s}, {u"value"_s, u"text/html; charset=utf-8"_s}};
        m_browser.tell(m_session, u"Fetch.fulfillRequest"_s,
                       {{u"requestId"_s, id},
                        {u"responseCode"_s, isPage ? 200 : 404},
                        {u"responseHeaders"_s, QJsonArray{type}},
                        {u"body"_s, isPage ? QString::fromLatin1(m_request.html.toBase64()) : QString()}});
    }

    Browser &m_browser;
    const PdfSettings &m_settings;
    const PdfRequest &m_request;
    const std::function<void(const QString &)> &m_log;
    const CancelToken &m_cancel;

    QString m_context;
    QString m_frame;
    QString m_session;
    QHash<QString, Request> m_requests;
    QSet<QString> m_pending;
    int m_pages = 0; ///< Redirects and scripts may lead on to others.
    bool m_hasLoaded = false;
    Result<> m_outcome;
};

} // namespace

Result<> printPage(Browser &browser, const PdfSettings &settings, const PdfRequest &request, QIODevice &pdf,
                   const std::function<void(const QString &)> &log, const CancelToken &cancel)
{
    Page page(browser, settings, request, log, cancel);
    TRY(page.open());
    TRY(page.load());
    return page.print(pdf);
}

} // namespace quayside
