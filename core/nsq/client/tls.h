#pragma once

#include "core/nsq/nsq_settings.h"

#include <QSslConfiguration>

namespace quayside::nsq {

/// Whom to trust and which certificate to show, on TCP and HTTPS alike. It reads the files anew each time.
Result<QSslConfiguration> tlsConfiguration(const ClusterSettings &settings);

} // namespace quayside::nsq
