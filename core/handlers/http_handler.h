#pragma once

#include "core/base/secret.h"
#include "core/engine/handler.h"

namespace quayside {

struct HttpSettings
{
    Secret url; ///< A chat service's hook is a secret in itself.
    QList<std::pair<QString, Secret>> headers;
    bool sendsPayload = true; ///< Otherwise it is a GET.
};

/// POSTs each payload; or, on a queue with `batch`, an array of them.
std::shared_ptr<Handler> makeHttpHandler(HttpSettings settings, const QueuePolicy &policy);
/// What that handler does, without a job.
Result<> postOnce(const HttpSettings &settings, const QByteArray &json, const QByteArray &key,
                  const CancelToken &cancel);

} // namespace quayside
