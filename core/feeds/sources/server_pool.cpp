#include "core/feeds/sources/server_pool.h"

#include "core/handlers/known_servers.h"

namespace quayside {
namespace {

/// A job waits for a connection only while they change hands more often than this. Otherwise it gives up its slot.
constexpr auto BriskTurn = 1s;
constexpr Duration ShortestRest = 1s;
constexpr Duration LongestRest = 5min;

} // namespace

void ServerPool::Rest::begin(const Error &error)
{
    if (!isOn()) // Connections that fail together are one failure.
        length = std::clamp(2 * length, ShortestRest, LongestRest);
    endsAt = Steady::now() + length;
    cause = error;
}

void ServerPool::setCaps(const FeedSettings &settings)
{
    QMap<QString, int> caps;
    for (const Brand &brand : settings.brands) {
        int &cap = caps[brand.location.address.server()];
        cap = cap == 0 ? brand.connections : std::min(cap, brand.connections);
    }
    const int fairShare = std::max(std::min(settings.pollers, settings.importers) - 1, 1);
    const std::lock_guard lock(m_mutex);
    for (const auto &[server, cap] : caps.asKeyValueRange()) {
        Host &host = m_hosts[server];
        host.cap = caps.size() > 1 ? std::min(cap, fairShare) : cap;
        host.accountRests.clear(); // The new settings may have the right password.
    }
}

Result<> ServerPool::use(const ServerAddress &address, const CancelToken &cancel,
                         const std::function<Result<>(FileServer &)> &work)
{
    if (address.protocol == Protocol::Local)
        return work(*TRY(FileServer::connect(address, {}, cancel)));

    std::unique_lock lock(m_mutex);
    Host &host = m_hosts[address.server()];
    lock.unlock();
    Connection connection = TRY(takeTurn(host, address));
    Result<> result;
    if (std::exchange(connection.account, address.account()) != address.account()) {
        connection.server.reset();
        result = connectTrusted(m_store, address, cancel).transform([&](auto server) {
            connection.server = std::move(server);
        });
    }
    const bool hasConnected = result.has_value();
    if (hasConnected)
        result = work(*connection.server);
    if (!result)
        connection.server.reset();
    endTurn(host, std::move(connection), result, hasConnected);

    if (result || result.error().kind == ErrorKind::Cancelled || result.error().kind == ErrorKind::Untrusted)
        return result;
    if (!hasConnected)
        return fail(result.error().message, ErrorKind::Unreachable);
    // One file's transfer may time out each time, and must then run out of attempts.
    return result.error().kind == ErrorKind::Unreachable ? fail(result.error().message, ErrorKind::Transient) : result;
}

bool ServerPool::isDown(const ServerAddress &address)
{
    const std::lock_guard lock(m_mutex);
    return m_hosts[address.server()].rest.cause.has_value();
}

void ServerPool::endRest(const ServerAddress &address)
{
    const std::lock_guard lock(m_mutex);
    Host &host = m_hosts[address.server()];
    host.rest.endsAt = {};
    host.accountRests.erase(address.account());
}

Result<ServerPool::Connection> ServerPool::takeTurn(Host &host, const ServerAddress &address)
{
    std::unique_lock lock(m_mutex);
    while (host.inUse >= host.cap) {
        if (Steady::now() >= host.lastTurnAt + BriskTurn)
            return fail(Tr::tr("All connections to %1 are in use.").arg(address.server()), ErrorKind::Busy);
        m_turnEnded.wait_until(lock, host.lastTurnAt + BriskTurn);
    }
    for (const Rest *rest : {&host.rest, &host.accountRests[address.account()]}) {
        if (rest->isOn())
            return fail(rest->cause->message,
                        rest->cause->kind == ErrorKind::Untrusted ? ErrorKind::Untrusted : ErrorKind::Unreachable);
    }

    ++host.inUse;
    host.lastTurnAt = Steady::now();
    auto found = std::ranges::find(host.idle, address.account(), &Connection::account);
    if (found == host.idle.end() && host.inUse + std::ssize(host.idle) > host.cap)
        found = host.idle.begin();
    if (found == host.idle.end())
        return Connection();
    Connection connection = std::move(*found);
    host.idle.erase(found);
    return connection;
}

void ServerPool::endTurn(Host &host, Connection connection, const Result<> &result, bool hasConnected)
{
    const std::lock_guard lock(m_mutex);
    --host.inUse;
    host.lastTurnAt = Steady::now();
    m_turnEnded.notify_all();

    const ErrorKind kind = result ? ErrorKind::Permanent : result.error().kind;
    if (kind == ErrorKind::Cancelled)
        return;
    if (kind == ErrorKind::Unreachable || kind == ErrorKind::Untrusted) {
        host.rest.begin(result.error());
        return;
    }
    host.rest = {};
    if (hasConnected)
        host.accountRests.erase(connection.account);
    else
        host.accountRests[connection.account].begin(result.error());
    if (connection.server)
        host.idle.push_back(std::move(connection));
}

} // namespace quayside
