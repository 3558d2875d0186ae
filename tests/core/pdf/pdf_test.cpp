#include "core/handlers/pdf/pdf_browser.h"
#include "tests/core/pdf/pdf_rig.h"

#include <QRegularExpression>
#include <QStandardPaths>

#include <csignal>

namespace quayside::test {

class PdfTest : public QObject
{
    Q_OBJECT

    static bool isAlive(int process) { return QFileInfo::exists(u"/proc/%1"_s.arg(process)); }

private slots:
    void initTestCase()
    {
        if (!Browser::find({}) || QStandardPaths::findExecutable("pdftotext").isEmpty())
            QSKIP("chromium or pdftotext is not on PATH");
    }

    void printsMarkdownHtmlAndUrls()
    {
        Site site;
        site.serve("/moved", {}, 302, "Location: /report\r\n");
        site.serve("/report",
                   "<script>alert(1); onload = async () => document.body.append(await (await fetch('/sum')).text())"
                   "</script><body>Total: ");
        site.serve("/sum", "42");
        site.serve("/onward", "<script>location = '/sum'</script>Wait");
        site.serve("/style.css", "p::after { content: ' paid' }");
        PrintShop shop;
        shop.settings.hosts = {must(HostPattern::parse(site.host()))};
        shop.settings.paper = must(parsePaper("A5"));
        shop.settings.isLandscape = true;

        const Job markdown =
            shop.print({{"markdown", "# Größe\n\n| a | b |\n|---|---|\n| 1 | `<2>` |"}, {"name", "Müller 7"}});
        QCOMPARE(PrintShop::read(markdown), "Größe a b 1 <2>");
        QCOMPARE(markdown.result, '"' + shop.folder.filePath("out/Müller 7.pdf").toUtf8() + '"');
        QVERIFY(
            PrintShop::read(markdown, "pdfinfo").contains(QRegularExpression("size: 59[0-9.]+ x 4[12][0-9.]+ pts")));
        const QString html = u"<link rel=stylesheet href=%1><p>Invoice €5"_s.arg(site.url("/style.css"));
        QCOMPARE(PrintShop::read(shop.print({{"html", html}})), "Invoice €5 paid");
        QCOMPARE(PrintShop::read(shop.print({{"url", site.url("/moved")}})), "Total: 42");
        QCOMPARE(PrintShop::read(shop.print({{"url", site.url("/onward")}})), "42");
        QCOMPARE(shop.files().size(), 4);
    }

    void anHttpErrorFailsTheJob()
    {
        Site site;
        site.serve("/gone", "Not here", 404);
        site.serve("/broken", {}, 500);
        site.serve("/busy", "Later", 503);
        PrintShop shop;
        shop.settings.hosts = {must(HostPattern::parse("127.0.0.1"))};
        shop.policy.attempts = 2;
        for (const auto &[path, status, attempts] :
             {std::tuple("/gone", "404", 1), {"/broken", "500", 2}, {"/busy", "503", 2}}) {
            const Job job = shop.print({{"url", site.url(path)}});
            QVERIFY_CONTAINS(job.error, u"HTTP status "_s + status);
            QCOMPARE(job.attempts, attempts);
        }
        QCOMPARE(shop.files(), QStringList());
    }

    void printsNoPageWhosePartsAreDown()
    {
        Site site;
        Site gone;
        const QString goneScript = gone.url("/sums.js");
        gone.close();
        site.serve("/busy", "<script>fetch('/sum')</script>Total:");
        site.serve("/sum", "Later", 503);
        site.serve("/slow", "<script>onload = () => fetch('/never')</script><img src=/logo.png>Total:");
        site.serve("/logo.png", {}, 404);
        PrintShop shop;
        shop.settings.hosts = {must(HostPattern::parse("127.0.0.1"))};
        QVERIFY_CONTAINS(shop.print({{"url", site.url("/busy")}}).error, "could not load " + site.url("/sum"));
        QVERIFY_CONTAINS(shop.print({{"html", u"<script src='%1'></script>"_s.arg(goneScript)}}).error,
                         "CONNECTION_REFUSED");
        QCOMPARE(shop.files(), QStringList());

        const Job lacking = shop.print({{"url", site.url("/slow")}});
        QCOMPARE(PrintShop::read(lacking), "Total:");
        QVERIFY_CONTAINS(shop.logOf(lacking), "The PDF lacks " + site.url("/logo.png"));
        QVERIFY_CONTAINS(shop.logOf(lacking), site.url("/never") + ". It had not arrived");
    }

    void loadsOnlyFromItsHostsAndNeverFromFiles()
    {
        Site listed;
        Site other;
        other.serve("/", "Private");
        listed.serve("/away", {}, 302, "Location: " + other.url("/").toUtf8() + "\r\n");
        PrintShop shop;
        shop.settings.hosts = {must(HostPattern::parse(listed.host()))};
        const QString file = "file://" + shop.folder.filePath("private.txt");
        writeFile(shop.folder.filePath("private.txt"), "Private");
        listed.serve("/file", {}, 302, "Location: " + file.toUtf8() + "\r\n");

        for (const QString &url : {other.url("/"), listed.url("/away")})
            QVERIFY_CONTAINS(shop.print({{"url", url}}).error,
                             other.host() + " is refused, because the queue's \"hosts\"");
        for (const QString &url : {file, listed.url("/file")})
            QCOMPARE(shop.print({{"url", url}}).state, JobState::Failed);

        const QString html = u"Public <img src='%1'><iframe src='%1'></iframe><iframe src='%2'></iframe>"
                             "<object data='%2'></object><script>new WebSocket('%1'.replace('http', 'ws'));"
                             "new Worker(URL.createObjectURL(new Blob([`fetch('%1')`])));"
                             "fetch('%2').then(answer => answer.text()).then(text => document.body.append(text));"
                             "</script>"_s.arg(other.url("/"), file);
        const Job job = shop.print({{"html", html}});
        QVERIFY_CONTAINS(PrintShop::read(job), "Public");
        QVERIFY(!PrintShop::read(job).contains("Private"));
        QVERIFY_CONTAINS(shop.logOf(job), "\"hosts\" setting");
        QVERIFY(!PrintShop::read(shop.print({{"html", u"<script>location = '%1'</script>"_s.arg(file)}}))
                     .contains("Private"));
        QCOMPARE(other.connections, 0);
    }

    void evenAQuickPageLogsWhatWasRefused()
    {
        Site listed;
        Site other;
        PrintShop shop;
        shop.settings.hosts = {must(HostPattern::parse(listed.host()))};
        for (int i = 0; i < 4; ++i) {
            const QString log = shop.logOf(shop.print({{"html", u"x<img src='%1'>"_s.arg(other.url("/i.png"))}}));
            QVERIFY_CONTAINS(log, "The PDF lacks " + other.url("/i.png"));
            QVERIFY_CONTAINS(log, "\"hosts\" setting");
        }
    }

    void aUrlThatServesAPdfFailsTheJob()
    {
        Site site;
        site.serve("/ready.pdf", "%PDF-1.4 and no more");
        site.serve("/moved", {}, 302, "Location: /ready.pdf\r\n");
        PrintShop shop;
        shop.settings.hosts = {must(HostPattern::parse(site.host()))};
        for (const char *path : {"/ready.pdf", "/moved"})
            QVERIFY_CONTAINS(shop.print({{"url", site.url(path)}}).error, "a file to download");
        QCOMPARE(shop.files(), QStringList());
    }

    void removesAbandonedProfilesAndSparesThoseInUse()
    {
        const auto inUse = must(BrowserProfile::make());
        const QTemporaryDir abandoned(QDir::temp().filePath("quayside-pdf-XXXXXX"));
        writeFile(abandoned.filePath("quayside.lock"), "1");
        PrintShop shop;
        QCOMPARE(shop.print({{"html", "x"}}).state, JobState::Done);
        QVERIFY(!QFileInfo::exists(abandoned.path()));
        QVERIFY(QFileInfo::exists(inUse->path()));
    }

    void aNameStaysInTheFolderAndTakesNoOtherJobsFile()
    {
        PrintShop shop;
        shop.settings.baseUrl = "https://files.example/pdf/";
        for (const char *name : {"../up.pdf", "sub/file.pdf", "..", "a\\b", ".hidden"})
            QVERIFY_CONTAINS(shop.print({{"html", "x"}, {"name", name}}).error, "not a plain file name");
        QVERIFY_CONTAINS(shop.print({{"html", "x"}, {"markdown", "y"}}).error, "exactly one of");

        QCOMPARE(shop.print({{"html", "First"}, {"name", "a #1.pdf"}}).result,
                 "\"https://files.example/pdf/a%20%231.pdf\"");
        const QByteArray first = readFile(shop.folder.filePath("out/a #1.pdf"));
        QVERIFY_CONTAINS(shop.print({{"html", "Second"}, {"name", "a #1.pdf"}}).result, "/a%20%231-");
        QCOMPARE(readFile(shop.folder.filePath("out/a #1.pdf")), first);
        QCOMPARE(shop.files().size(), 2);
    }

    void aCrashedBrowserCostsOneAttemptAndLeavesNoProcess()
    {
        Site site;
        PrintShop shop;
        shop.settings.hosts = {must(HostPattern::parse(site.host()))};
        shop.policy.attempts = 2;
        const JobId id = shop.push({{"url", site.url("/slow")}});
        QTRY_VERIFY_WITH_TIMEOUT(site.asked.contains("/slow"), 60'000);
        const QList<int> processes = descendantProcesses();
        site.serve("/slow", "At last");
        QCOMPARE(::kill(processes.at(1), SIGKILL), 0); // The first is its supervisor.

        const Job job = shop.awaitEnd(id);
        QCOMPARE(PrintShop::read(job), "At last");
        QCOMPARE(job.attempts, 2);
        QVERIFY(std::ranges::none_of(processes, isAlive));
        shop.stop();
        QCOMPARE(descendantProcesses(), QList<int>());
    }

    void aHungPageTimesOutAndLeavesNoProcess()
    {
        PrintShop shop;
        shop.policy.timeout = 3s;
        QVERIFY_CONTAINS(shop.print({{"html", "<script>for (;;);</script>"}}).error, "timed out after 3s");
        QCOMPARE(descendantProcesses(), QList<int>());
        QCOMPARE(shop.files(), QStringList());
    }

    void saysWhenTheBrowserIsMissing()
    {
        PrintShop shop;
        shop.settings.browser = "no-such-browser";
        QVERIFY_CONTAINS(shop.print({{"html", "x"}}).error, "no program \"no-such-browser\"");
    }
};

QUAYSIDE_TEST(PdfTest)

} // namespace quayside::test

#include "pdf_test.moc"
