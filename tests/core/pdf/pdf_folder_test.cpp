#include "core/handlers/pdf/pdf_folder.h"
#include "core/workspace/settings/settings.h"
#include "tests/rig/fault_proxy.h"
#include "tests/rig/servers.h"
#include "tests/rig/shop.h"

#include <QBuffer>
#include <QRegularExpression>

namespace quayside::test {

class PdfFolderTest : public QObject
{
    Q_OBJECT

    static Result<QString> file(const QString &settings, QByteArray content, const QString &mark)
    {
        const Settings parsed = must(Settings::parse("[queues.pdf]\n" + settings.toUtf8(), QDir()));
        QBuffer pdf(&content);
        pdf.open(QIODevice::ReadOnly);
        return filePdf(std::get<PdfSettings>(parsed.handlers["pdf"]), pdf, "a #1.pdf", mark, {});
    }

    static QString settingsFor(const FileHost &host) { return host.brandSettings("out").replace("url =", "pdf ="); }

private slots:
    void aRemoteFolderGivesUrlsAndKeepsEachJobsFile()
    {
        const QTemporaryDir root;
        const FileHost host(FileHost::Pyftpdlib, root.path());
        const QString settings = settingsFor(host) + "base_url = 'https://files.example/pdf'";
        QCOMPARE(must(file(settings, "first", "one")), "https://files.example/pdf/a%20%231.pdf");
        QCOMPARE(must(file(settings, "second", "two")), "https://files.example/pdf/a%20%231-two.pdf");
        QCOMPARE(readFile(root.filePath("out/a #1.pdf")), "first");
        QCOMPARE(readFile(root.filePath("out/a #1-two.pdf")), "second");
        QCOMPARE(QDir(root.filePath("out")).entryList(QDir::Files | QDir::Hidden).size(), 2);
    }

    void anFtpServerThatHasHadTlsGetsNoPasswordWithout()
    {
        if (QStandardPaths::findExecutable("chromium").isEmpty())
            QSKIP("chromium is not on PATH");
        Shop shop;
        FileHost host(FileHost::VsftpdTls, shop.path("ftp"));
        FaultProxy proxy(host.port());
        shop.configure(u"[queues.q]\nattempts = 1\npdf = '%1'"_s.arg(host.url("out", proxy.serverPort())));
        shop.push("q", R"({"html":"a"})");
        shop.runUntilIdle();
        host.become(FileHost::Vsftpd);
        const JobId second = shop.push("q", R"({"html":"b"})");
        shop.runUntilIdle();
        QVERIFY_CONTAINS(shop.job(second).error, "has used TLS before");
        QVERIFY(!proxy.steps.contains("USER"));
    }

    void anSftpServerGetsFilesOnlyOnceItsKeyIsInTheSettings()
    {
        const QTemporaryDir root;
        const FileHost host(FileHost::OpenSshKey, root.path());
        const QString refusal = errorOf(file(settingsFor(host), "first", "one"));
        QVERIFY(refusal.contains("\"fingerprint\" setting"));
        const QString fingerprint = QRegularExpression(R"(fingerprint is (\S+)\.)").match(refusal).captured(1);
        must(file(settingsFor(host) + u"fingerprint = '%1'"_s.arg(fingerprint), "first", "one"));
        QCOMPARE(readFile(root.filePath("out/a #1.pdf")), "first");
    }
};

QUAYSIDE_TEST(PdfFolderTest)

} // namespace quayside::test

#include "pdf_folder_test.moc"
