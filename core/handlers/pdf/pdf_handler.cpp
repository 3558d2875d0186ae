#include "core/handlers/pdf/pdf_handler.h"

#include "core/base/json.h"
#include "core/engine/threaded_handler.h"
#include "core/handlers/known_servers.h"
#include "core/handlers/pdf/pdf_folder.h"
#include "core/handlers/pdf/pdf_page.h"

#include <QTemporaryFile>

namespace quayside {
namespace {

/// One thread's share of the work.
class Printer
{
public:
    explicit Printer(const PdfSettings &settings) : m_settings(settings) {}

    Result<Outcome> print(Run &run, size_t index)
    {
        const PdfRequest request = TRY(PdfRequest::from(run.jobs()[index].payload, m_settings));
        QTemporaryFile pdf;
        if (!pdf.open())
            return fail(Tr::tr("Cannot make a temporary file: %1.").arg(pdf.errorString()), ErrorKind::Transient);
        TRY(ensureBrowser());

        const auto log = [&](const QString &line) { run.log(line.toUtf8() + '\n', index); };
        const Result<> printed = printPage(*m_browser, m_settings, request, pdf, log, run.cancelToken());
        if (!printed && printed.error().kind != ErrorKind::Permanent)
            m_browser.reset();
        TRY(printed);
        if (!pdf.flush() || !pdf.seek(0))
            return fail(Tr::tr("Cannot save the PDF: %1.").arg(pdf.errorString()), ErrorKind::Transient);

        const QString mark = QString::fromLatin1(run.uniqueId(index));
        const QString name = request.name.isEmpty() ? mark + u".pdf"_s : request.name;
        PdfSettings filing = m_settings;
        filing.trust = TRY(withTlsMemory(run.context()->store, filing.folder.address, filing.trust));
        return Outcome::done(jsonString(TRY(filePdf(filing, pdf, name, mark, run.cancelToken()))));
    }

private:
    Result<> ensureBrowser()
    {
        constexpr int PagesInALifetime = 500; // A browser's memory only grows.
        if (m_browser && m_browser->isRunning() && ++m_pages < PagesInALifetime)
            return {};
        m_browser.reset();
        m_pages = 0;
        Result<std::unique_ptr<Browser>> started = Browser::start(m_settings);
        if (!started) // No payload's fault.
            return fail(started.error().message, ErrorKind::Unreachable);
        m_browser = *std::move(started);
        return {};
    }

    const PdfSettings &m_settings;
    std::unique_ptr<Browser> m_browser;
    int m_pages = 0;
};

} // namespace

std::shared_ptr<Handler> makePdfHandler(PdfSettings settings, const QueuePolicy &policy)
{
    return std::make_shared<ThreadedHandler>(policy.concurrency, [settings = std::move(settings)] {
        return [printer = std::make_shared<Printer>(settings)](Run &run) {
            finishEachJob(run, [&](size_t index) { return Outcome::of(printer->print(run, index)); });
        };
    });
}

} // namespace quayside
