#include "core/net/http_client.h"
#include "core/workspace/settings/list_reader.h"
#include "core/workspace/settings/readers.h"

namespace quayside {
namespace {

void readPdfFolder(Section &queue, PdfSettings &pdf)
{
    queue.parse("pdf", pdf.folder, [&](const QString &text) { return RemoteLocation::parse(text, queue.folder()); });
    queue.read("password", pdf.folder.address.password);
    queue.readPath("ssh_key", pdf.folder.address.sshKey);
    queue.read("fingerprint", pdf.trust.fingerprint);
    queue.parse("base_url", pdf.baseUrl,
                [](const QString &text) { return parseHttpUrl(text).transform([&](const QUrl &) { return text; }); });
}

void readPdfLayout(Section &queue, PdfSettings &pdf)
{
    queue.parse("paper", pdf.paper, parsePaper);
    queue.parse("margins", pdf.margins, parseMargins);
    queue.read("landscape", pdf.isLandscape);
    if ((pdf.isLandscape ? pdf.paper.transposed() : pdf.paper).shrunkBy(pdf.margins).isEmpty())
        queue.refuse("margins", Tr::tr("They leave no room on the paper."));
}

} // namespace

PdfSettings readPdf(Section &queue)
{
    PdfSettings pdf{.directory = queue.folder().absolutePath()};
    pdf.environment = queue.environment();
    readPdfFolder(queue, pdf);
    readPdfLayout(queue, pdf);
    pdf.hosts = parseEach(queue, "hosts", HostPattern::parse);
    queue.read("browser", pdf.browser);
    for (const char *option :
         {"password", "ssh_key", "fingerprint", "base_url", "paper", "margins", "landscape", "hosts", "browser"}) {
        if (queue.has(option) && !queue.has("pdf"))
            queue.refuse(option, Tr::tr("It applies only to a queue with \"%1\".").arg(u"pdf"_s));
    }
    return pdf;
}

} // namespace quayside
