#include "core/handlers/known_servers.h"

namespace quayside {
namespace {

constexpr std::string_view ServerTable = R"(
CREATE TABLE servers (
    server TEXT PRIMARY KEY, fingerprint TEXT NOT NULL DEFAULT '', requires_tls INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;
)";

ServerTrust recordingTls(Store &store, const ServerAddress &address, ServerTrust trust)
{
    if (address.protocol != Protocol::Ftp)
        return trust;
    trust.onTlsSeen = [&store, server = address.server()] {
        return store.write([&](Transaction &tx) {
            tx.db.run(
                "INSERT INTO servers (server, requires_tls) VALUES (?, 1) ON CONFLICT DO UPDATE SET requires_tls = 1",
                server);
        });
    };
    return trust;
}

} // namespace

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

void forgetServer(Transaction &tx, const ServerAddress &address)
{
    tx.db.run("DELETE FROM servers WHERE server = ?", address.server());
}

Result<ServerTrust> withTlsMemory(Store &store, const ServerAddress &address, ServerTrust trust)
{
    if (address.protocol == Protocol::Ftp)
        trust.requiresTls = TRY(store.read([&](Database &db) { return trustOf(db, address).requiresTls; }));
    return recordingTls(store, address, std::move(trust));
}

Result<std::unique_ptr<FileServer>> connectTrusted(Store &store, const ServerAddress &address,
                                                   const CancelToken &cancel)
{
    const ServerTrust trust = TRY(store.read([&](Database &db) { return trustOf(db, address); }));
    return FileServer::connect(address, recordingTls(store, address, trust), cancel);
}

QList<Migration> serverMigrations()
{
    return {{1, ServerTable}};
}

} // namespace quayside
