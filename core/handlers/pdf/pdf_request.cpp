#include "core/handlers/pdf/pdf_request.h"

#include "core/base/json.h"
#include "core/base/platform.h"
#include "core/net/http_client.h"
#include "core/templates/markdown.h"

#include <QRegularExpression>

namespace quayside {
namespace {

constexpr char MarkdownPageHead[] = R"(<!DOCTYPE html>
<style>
body { margin: 0; font: 11pt/1.5 sans-serif; overflow-wrap: break-word }
h1, h2, h3 { line-height: 1.25; break-after: avoid }
table { border-collapse: collapse }
th, td { padding: 3pt 8pt; border: 0.5pt solid #bbb }
tr, img { break-inside: avoid }
img { max-width: 100% }
pre { padding: 8pt; background: #f3f3f3; white-space: pre-wrap }
blockquote { margin-left: 0; padding-left: 12pt; border-left: 2pt solid #bbb }
</style>
)";

Result<QString> fileNameFrom(const QString &name)
{
    constexpr qsizetype LongestName = 200;
    static const QRegularExpression unsafe(uR"(\A\.|[/\\:\x00-\x1f\x7f])"_s);
    if (name.contains(unsafe) || name.toUtf8().size() > LongestName) {
        return fail(
            Tr::tr("The name \"%1\" is not a plain file name: up to %2 bytes, with no folder, colon or leading dot.")
                .arg(name.left(LongestName), QString::number(LongestName)));
    }
    return name.isEmpty() || name.endsWith(u".pdf"_s, Qt::CaseInsensitive) ? name : name + u".pdf"_s;
}

} // namespace

Result<PdfRequest> PdfRequest::from(const QByteArray &payload, const PdfSettings &settings)
{
    std::vector<JsonMember> sources = jsonMembers(payload).value_or(std::vector<JsonMember>());
    std::erase_if(sources, [](const JsonMember &member) {
        return member.value.type != JsonValue::Type::String
               || (member.name != "url" && member.name != "html" && member.name != "markdown");
    });
    if (sources.size() != 1)
        return fail(Tr::tr("The payload must have exactly one of \"url\", \"html\" and \"markdown\", as a string."));

    const auto &[kind, source] = sources.front();
    PdfRequest request{.name = TRY(fileNameFrom(jsonText(payload, "name")))};
    if (settings.folder.address.protocol == Protocol::Local)
        request.name = localFileName(request.name);
    if (kind != "url") {
        request.html = kind == "html" ? source.text : MarkdownPageHead + markdownToHtml(source.text);
        return request;
    }
    const Result<QUrl> url = parseHttpUrl(QString::fromUtf8(source.text));
    if (!url)
        return fail(
            Tr::tr("The payload's \"url\" must start with http:// or https://, and be on one of the queue's hosts."));
    TRY(checkHost(settings, *url));
    request.url = *url;
    return request;
}

Result<> checkHost(const PdfSettings &settings, const QUrl &url)
{
    if (std::ranges::any_of(settings.hosts, [&](const HostPattern &host) { return host.matches(url); }))
        return {};
    return fail(Tr::tr("%1 is refused, because the queue's \"hosts\" setting does not list it.")
                    .arg(HostPattern{url.host(), url.port()}.text()));
}

} // namespace quayside
