#include "core/nsq/client/http_api.h"

#include "core/nsq/client/tls.h"
#include "core/nsq/threads.h"

#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>

#include <ranges>

namespace quayside::nsq {
namespace {

constexpr auto HttpPatience = 3s;

Result<QNetworkReply *> startCall(QNetworkAccessManager &network, const ClusterSettings &settings, const Call &call)
{
    QByteArrayList query;
    for (const auto &[name, value] : call.parameters)
        query << name.toLatin1() + '=' + QUrl::toPercentEncoding(value);
    QUrl url = call.server.adjusted(QUrl::StripTrailingSlash);
    url.setPath((url.path() == u"/" ? QString() : url.path()) + call.path);
    url.setQuery(QString::fromLatin1(query.join('&')));

    QNetworkRequest request(url);
    request.setRawHeader("Accept", "application/vnd.nsq; version=1.0");
    request.setHeader(QNetworkRequest::ContentTypeHeader, u"text/plain"_s);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    if (url.scheme() == u"https")
        request.setSslConfiguration(TRY(tlsConfiguration(settings)));
    return call.method == Call::Method::Post ? network.post(request, QByteArray()) : network.get(request);
}

Result<QJsonObject> answerOf(QNetworkReply &reply)
{
    if (!reply.isFinished())
        return fail(Tr::tr("It does not answer."), ErrorKind::Unreachable);
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status == 0)
        return fail(reply.errorString() + u'.', ErrorKind::Unreachable);
    const QByteArray body = reply.readAll();
    const QJsonDocument answer = QJsonDocument::fromJson(body);
    if (status == 200 && (body.isEmpty() || answer.isObject()))
        return answer.object();
    const QString code = answer[u"message"].toString();
    if (code.isEmpty())
        return fail(Tr::tr("It does not answer as NSQ does (HTTP status %1).").arg(status), ErrorKind::Unreachable);
    return fail(Tr::tr("It answered: %1.").arg(code),
                code.endsWith(u"_NOT_FOUND"_s) ? ErrorKind::Permanent : ErrorKind::Unreachable);
}

/// An nsqd that requires TLS answers each call to its plain port, the one that lookupds name, with that for HTTPS.
std::optional<Call> securedCall(Call call, QNetworkReply &reply)
{
    constexpr int Forbidden = 403;
    if (!reply.isFinished() || reply.url().scheme() != u"http"
        || reply.attribute(QNetworkRequest::HttpStatusCodeAttribute) != Forbidden)
        return std::nullopt;
    const int port = QJsonDocument::fromJson(reply.peek(reply.bytesAvailable()))[u"https_port"].toInt();
    call.server.setScheme(u"https"_s);
    call.server.setPort(port);
    return port > 0 ? std::optional(call) : std::nullopt;
}

} // namespace

std::vector<Result<QJsonObject>> callAll(const ClusterSettings &settings, const QList<Call> &calls,
                                         const CancelToken &cancel)
{
    if (calls.isEmpty())
        return {};
    QNetworkAccessManager network;
    network.setProxy(QNetworkProxy::NoProxy);
    std::vector<Result<QNetworkReply *>> replies;
    for (const Call &call : calls)
        replies.push_back(startCall(network, settings, call));

    const Steady::time_point deadline = Steady::now() + HttpPatience;
    runLoopUntil([&] {
        for (auto &&[call, reply] : std::views::zip(calls, replies)) {
            if (const std::optional<Call> secured = reply ? securedCall(call, **reply) : std::nullopt)
                reply = startCall(network, settings, *secured);
        }
        return cancel.isCancelled() || Steady::now() >= deadline
               || std::ranges::all_of(replies, [](const auto &reply) { return !reply || (*reply)->isFinished(); });
    });
    std::vector<Result<QJsonObject>> answers;
    answers.reserve(replies.size());
    for (const Result<QNetworkReply *> &reply : replies)
        answers.push_back(reply ? answerOf(**reply) : fail(reply.error().message, ErrorKind::Unreachable));
    return answers;
}

} // namespace quayside::nsq
