#pragma once

#include "core/base/cancel_token.h"

#include <QUrl>

namespace quayside {

class Curl;

struct ApnsServer
{
    QUrl url{u"https://api.push.apple.com"_s};
    QString topic;  ///< The app's bundle id.
    QString caFile; ///< Replaces the system's authorities.
};

struct ApnsReply
{
    int status = 0;
    QString reason;
};

/// Speaks HTTP/2 to Apple's push service, and keeps its connection. For one thread at a time.
class ApnsClient
{
public:
    explicit ApnsClient(ApnsServer server);
    ~ApnsClient();

    /// Blocks. Nothing if the request may have arrived but no answer came. After a failure, it surely did not arrive.
    Result<std::optional<ApnsReply>> send(const QString &device, const QByteArray &json, const QByteArray &bearer,
                                          const CancelToken &cancel);

private:
    const ApnsServer m_server;
    std::unique_ptr<Curl> m_curl;
};

} // namespace quayside
