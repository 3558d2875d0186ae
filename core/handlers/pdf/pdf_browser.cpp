#include "core/handlers/pdf/pdf_browser.h"

#include "core/base/platform.h"

#include <QJsonDocument>

namespace quayside {
namespace {

/// Everything that is not bound for one of the hosts goes to a proxy whose name cannot be resolved. That holds for
/// frames, workers, sockets and the browser's own traffic, which watching a page's requests would miss.
QStringList networkFence(const QList<HostPattern> &hosts)
{
    QStringList open{u"<-loopback>"_s};
    for (const HostPattern &host : hosts)
        open << host.text();
    return {u"--proxy-server=http://refused.invalid"_s,
            u"--host-resolver-rules=MAP refused.invalid ~NOTFOUND"_s,
            u"--proxy-bypass-list="_s + open.join(u';'),
            u"--webrtc-ip-handling-policy=disable_non_proxied_udp"_s,
            u"--force-webrtc-ip-handling-policy=disable_non_proxied_udp"_s,
            u"--disable-quic"_s};
}

QStringList browserFlags(const PdfSettings &settings, const QString &profile)
{
    QStringList flags{u"--headless"_s, u"--remote-debugging-pipe"_s, u"--user-data-dir="_s + profile,
                      u"--no-startup-window"_s, u"--no-first-run"_s, u"--disable-gpu"_s, u"--disable-extensions"_s,
                      u"--disable-background-networking"_s, u"--disable-component-update"_s, u"--disable-sync"_s,
                      u"--disable-breakpad"_s, u"--mute-audio"_s, u"--password-store=basic"_s, u"--use-mock-keychain"_s,
                      // The hosts setting has decided already whether a page may reach a private address.
                      u"--disable-features=LocalNetworkAccessChecks,SpareRendererForSitePerProcess,Translate"_s};
    if (isSuperuser()) // Chromium refuses to start its sandbox as root.
        flags << u"--no-sandbox"_s;
    return flags + networkFence(settings.hosts);
}

} // namespace

Result<QString> Browser::find(const PdfSettings &settings)
{
    if (!settings.browser.isEmpty())
        return findProgram({{settings.browser}, settings.directory});
    for (const QString &name :
         {u"chromium"_s, u"chromium-browser"_s, u"google-chrome"_s, u"chrome-headless-shell"_s,
          u"/Applications/Chromium.app/Contents/MacOS/Chromium"_s,
          u"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"_s,
          qEnvironmentVariable("ProgramFiles") + u"/Google/Chrome/Application/chrome.exe"_s,
          qEnvironmentVariable("ProgramFiles(x86)") + u"/Microsoft/Edge/Application/msedge.exe"_s}) {
        if (Result<QString> path = findProgram({{name}}))
            return path;
    }
    return fail(Tr::tr("Chromium is not on PATH. Install it, or name it in the queue's browser setting."));
}

Result<std::unique_ptr<Browser>> Browser::start(const PdfSettings &settings)
{
    std::unique_ptr<Browser> browser(new Browser);
    browser->m_profile = TRY(BrowserProfile::make());
    Command command{{TRY(find(settings))}, browser->m_profile->path(), settings.environment};
    command.arguments += browserFlags(settings, browser->m_profile->path());
    // What a killed browser leaves behind then goes with the profile.
    for (const QString &variable : {u"TMPDIR"_s, u"TMP"_s, u"XDG_CONFIG_HOME"_s})
        command.environment.insert(variable, browser->m_profile->path());
    TRY(startSupervised(browser->m_process, command, Wiring::DevToolsPipe));
    return browser;
}

Browser::~Browser()
{
    stopSupervised(m_process);
    m_process.waitForFinished(-1);
}

bool Browser::isRunning()
{
    m_process.waitForFinished(0);
    return m_process.state() == QProcess::Running;
}

void Browser::tell(const QString &session, const QString &method, const QJsonObject &parameters)
{
    QJsonObject message{{u"id"_s, ++m_lastId}, {u"method"_s, method}, {u"params"_s, parameters}};
    if (!session.isEmpty())
        message.insert(u"sessionId"_s, session);
    m_process.write(QJsonDocument(message).toJson(QJsonDocument::Compact) + '\0');
    m_process.waitForBytesWritten(0);
}

Result<QJsonObject> Browser::ask(const QString &session, const QString &method, const QJsonObject &parameters,
                                 const CancelToken &cancel)
{
    tell(session, method, parameters);
    m_awaitedId = m_lastId;
    m_answer.reset();
    TRY(waitUntil([&] { return m_answer.has_value(); }, cancel));
    if (const QJsonValue error = m_answer->value(u"error"); error.isObject())
        return fail(Tr::tr("The browser failed at %1: %2.").arg(method, error[u"message"].toString()),
                    ErrorKind::Transient);
    return m_answer->value(u"result").toObject();
}

Result<> Browser::waitUntil(const std::function<bool()> &isReached, const CancelToken &cancel)
{
    constexpr int PollMilliseconds = 25;
    constexpr qsizetype KeptErrors = 2000;
    while (!isReached()) {
        TRY(cancel.check());
        if (m_process.state() != QProcess::Running) {
            return fail(Tr::tr("The browser ended with code %1.").arg(exitCodeOf(m_process)) + u'\n'
                            + lastLines(m_endOfErrors, 3),
                        ErrorKind::Transient);
        }
        if (m_process.bytesAvailable() == 0)
            m_process.waitForReadyRead(PollMilliseconds);
        m_endOfErrors = (m_endOfErrors + m_process.readAllStandardError()).right(KeptErrors);
        TRY(takeMessages());
    }
    return {};
}

Result<> Browser::takeMessages()
{
    m_unread += m_process.readAll();
    for (qsizetype end = 0; (end = m_unread.indexOf('\0')) >= 0;) {
        const QJsonObject message = QJsonDocument::fromJson(m_unread.first(end)).object();
        m_unread.remove(0, end + 1);
        const QString method = message[u"method"].toString();
        if (method == u"Inspector.targetCrashed")
            return fail(Tr::tr("The page crashed the browser's renderer."), ErrorKind::Transient);
        if (method.isEmpty() && message[u"id"].toInt() == m_awaitedId)
            m_answer = message;
        else if (!method.isEmpty() && m_onEvent)
            m_onEvent(method, message[u"params"].toObject());
    }
    return {};
}

} // namespace quayside
