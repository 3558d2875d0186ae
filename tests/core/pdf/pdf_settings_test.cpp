#include "core/handlers/pdf/pdf_settings.h"
#include "tests/support/test.h"

namespace quayside::test {

class PdfSettingsTest : public QObject
{
    Q_OBJECT

private slots:
    void aHostCoversOnlyWhatItNames()
    {
        const auto covers = [](const char *host, const char *url) {
            return must(HostPattern::parse(host)).matches(QUrl(url));
        };
        QVERIFY(covers("Shop.example", "https://shop.example:8443/a"));
        QVERIFY(covers("*.shop.example:443", "https://cdn.shop.example/"));
        QVERIFY(covers("[::1]:8080", "http://[::1]:8080/"));
        QVERIFY(covers("*", "http://any.example/"));
        QVERIFY(!covers("shop.example", "https://cdn.shop.example/"));
        QVERIFY(!covers("shop.example", "https://shop.example@other.example/"));
        QVERIFY(!covers("*.shop.example", "https://workshop.example/"));
        QVERIFY(!covers("shop.example:443", "http://shop.example/"));
        for (const char *host : {"", "https://shop.example", "shop.example/a", "a;b", "a,b", "*shop.example"})
            QVERIFY_CONTAINS(errorOf(HostPattern::parse(host)), "is not a host");
    }

    void readsPaperAndMargins()
    {
        QCOMPARE(must(parsePaper("Letter")), must(parsePaper("8.5in x 11in")));
        QVERIFY_CONTAINS(errorOf(parsePaper("A11")), "A4");
        QCOMPARE(must(parseMargins("2cm 0")), QMarginsF(0, 20, 0, 20));
        QCOMPARE(must(parseMargins("1mm 2mm 3mm 4mm")), QMarginsF(4, 1, 2, 3));
        QVERIFY_CONTAINS(errorOf(parseMargins("15")), "lengths");
    }
};

QUAYSIDE_TEST(PdfSettingsTest)

} // namespace quayside::test

#include "pdf_settings_test.moc"
