#pragma once

#include "core/jobs/store/store.h"
#include "core/net/folders/file_server.h"

namespace quayside {

/// `trust`, such that an FTP server that this store has ever seen with TLS is never used without it.
Result<ServerTrust> withTlsMemory(Store &store, const ServerAddress &address, ServerTrust trust);

} // namespace quayside
