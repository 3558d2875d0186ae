#include "core/handlers/http_handler.h"

#include "core/base/json.h"
#include "core/engine/threaded_handler.h"
#include "core/net/http_client.h"

#include <QCryptographicHash>
#include <QUrlQuery>

namespace quayside {
namespace {

Result<HttpRequest> emptyRequestFor(const HttpSettings &settings)
{
    HttpRequest request{TRY(parseHttpUrl(TRY(settings.url.reveal())))};
    for (const auto &[name, value] : settings.headers)
        request.headers.emplaceBack(name, TRY(value.reveal()));
    return request;
}

Result<HttpRequest> requestFor(const HttpSettings &settings, const Run &run)
{
    HttpRequest request = TRY(emptyRequestFor(settings));
    if (!settings.sendsPayload)
        return request;

    QByteArrayList payloads;
    QByteArrayList ids;
    for (size_t index = 0; index < run.jobs().size(); ++index) {
        payloads << run.jobs()[index].payload;
        ids << run.uniqueId(index);
    }
    const bool isBatched = run.policy().batch > 1;
    const QByteArray key =
        isBatched ? QCryptographicHash::hash(ids.join(), QCryptographicHash::Sha256).toHex() : ids[0];
    request.headers.emplaceBack(u"Idempotency-Key"_s, QString::fromLatin1(key));
    request.json = isBatched ? '[' + payloads.join(',') + ']' : payloads[0];
    return request;
}

/// Servers repeat the path or a token in their error pages, and either may be a secret.
QString withoutSecrets(QString text, const HttpRequest &request)
{
    constexpr qsizetype ShortestSecret = 8;
    QStringList secrets;
    for (const QUrl::ComponentFormattingOption form : {QUrl::FullyEncoded, QUrl::FullyDecoded}) {
        secrets += request.url.path(form).split(u'/');
        for (const auto &[name, value] : QUrlQuery(request.url).queryItems(form))
            secrets << value;
    }
    for (const auto &[name, value] : request.headers)
        secrets += value.split(u' ');
    for (const QString &secret : std::as_const(secrets)) {
        if (secret.size() >= ShortestSecret)
            text.replace(secret, u"…"_s);
    }
    return text;
}

Outcome outcomeOf(const HttpResponse &response, const HttpRequest &request, bool keepsResult)
{
    const int status = response.status;
    if (status >= 200 && status < 300)
        return Outcome::done(keepsResult && !response.isCut ? compactJson(response.body).value_or("") : QByteArray());

    const QString page = withoutSecrets(QString::fromUtf8(response.body), request).left(300);
    const QString error = Tr::tr("%1 answered %2. %3").arg(request.url.host(), QString::number(status), page).trimmed();
    if (status != 408 && status != 429 && status < 500)
        return Outcome::failed(error);
    Outcome outcome = Outcome::retry(error);
    outcome.delay = response.retryAfter;
    outcome.isOutage = status == 429 || (status >= 502 && status <= 504) || response.retryAfter;
    return outcome;
}

Outcome post(HttpClient &client, const HttpSettings &settings, Run &run)
{
    const Result<HttpRequest> request = requestFor(settings, run);
    if (!request) // A secret that cannot be read is no payload's fault.
        return Outcome::of(Error{ErrorKind::Unreachable, request.error().message});
    const Result<HttpResponse> response = client.send(*request, run.cancelToken());
    if (!response)
        return Outcome::of(response.error());
    const bool keepsResult = settings.sendsPayload && run.policy().batch == 1;
    if (keepsResult && response->isCut)
        run.logLine(Tr::tr("The answer is longer than 64 KiB, and is not kept."));
    return outcomeOf(*response, *request, keepsResult);
}

} // namespace

Result<> postOnce(const HttpSettings &settings, const QByteArray &json, const QByteArray &key,
                  const CancelToken &cancel)
{
    HttpRequest request = TRY(emptyRequestFor(settings));
    request.headers.emplaceBack(u"Idempotency-Key"_s, QString::fromLatin1(key));
    request.json = json;
    const Outcome outcome = outcomeOf(TRY(HttpClient().send(request, cancel)), request, false);
    return outcome.kind == Outcome::Kind::Done ? Result<>() : fail(outcome.error);
}

std::shared_ptr<Handler> makeHttpHandler(HttpSettings settings, const QueuePolicy &policy)
{
    return std::make_shared<ThreadedHandler>(policy.concurrency, [settings = std::move(settings)] {
        return [&settings, client = std::make_shared<HttpClient>()](Run &run) {
            run.finish(post(*client, settings, run));
        };
    });
}

} // namespace quayside
