#include "core/net/curl.h"
#include "tests/rig/servers.h"

using namespace quayside;
using namespace quayside::test;

class CurlTest : public QObject
{
    Q_OBJECT

private slots:
    void sendsNothingWithoutAnOptionThatItNeeds()
    {
        const WebServer web;
        const CancelToken cancel;
        Curl curl;
        curl.prepare(web.url("200").toUtf8(), 1min);
        curl.require(CURLOPT_LASTENTRY, 1L, "do the impossible");
        QVERIFY_CONTAINS(curl.failure(curl.perform(cancel), "web").error().message, "cannot do the impossible");
        QCOMPARE(web.records().size(), 0);

        curl.prepare(web.url("200").toUtf8(), 1min);
        QCOMPARE(curl.perform(cancel), CURLE_OK);
        QCOMPARE(web.records().size(), 1);
    }
};

QUAYSIDE_TEST(CurlTest)
#include "curl_test.moc"
