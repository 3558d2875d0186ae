#include "core/feeds/trust.h"

namespace quayside {

ServerTrust trustOf(Database &db, const ServerAddress &address)
{
    ServerTrust trust;
    if (Query row = db.query("SELECT fingerprint, requires_tls FROM servers WHERE server = ?", address.server());
        row.next())
        row.into(trust.fingerprint, trust.requiresTls);
    return trust;
}

void trustServer(Transaction &tx, const ServerAddress &address, const QString &fingerprint)
{
    tx.db.run("INSERT INTO servers (server, fingerprint) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET fingerprint = ?2",
              address.server(), fingerprint);
}

Result<std::unique_ptr<FileServer>> connectTrusted(Store &store, const ServerAddress &address,
                                                   const CancelToken &cancel)
{
    const ServerTrust trust = TRY(store.read([&](Database &db) { return trustOf(db, address); }));
    auto server = FileServer::connect(address, trust, cancel);
    // A certificate that is not trusted yet has shown that there is TLS, too.
    const bool hasTls = server ? (*server)->hasUsedTls()
                               : server.error().kind == ErrorKind::Untrusted && address.protocol != Protocol::Sftp;
    if (hasTls && !trust.requiresTls) {
        TRY(store.write([&](Transaction &tx) {
            tx.db.run(
                "INSERT INTO servers (server, requires_tls) VALUES (?, 1) ON CONFLICT DO UPDATE SET requires_tls = 1",
                address.server());
        }));
    }
    return server;
}

} // namespace quayside
