#pragma once

// What the store knows of servers: the keys that operators have trusted, and which servers have used TLS.

#include "core/jobs/store/store.h"
#include "core/net/folders/file_server.h"

namespace quayside {

ServerTrust trustOf(Database &db, const ServerAddress &address);
void trustServer(Transaction &tx, const ServerAddress &address, const QString &fingerprint);
void forgetServer(Transaction &tx, const ServerAddress &address);

/// `trust`, such that an FTP server that this store has ever seen with TLS is never used without it.
Result<ServerTrust> withTlsMemory(Store &store, const ServerAddress &address, ServerTrust trust);

/// Connects on what is known of the server, and records it if it uses TLS. Blocks.
Result<std::unique_ptr<FileServer>> connectTrusted(Store &store, const ServerAddress &address,
                                                   const CancelToken &cancel);

QList<Migration> serverMigrations();

} // namespace quayside
