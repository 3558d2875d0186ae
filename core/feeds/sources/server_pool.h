#pragma once

#include "core/feeds/brand.h"
#include "core/jobs/store/store.h"

#include <list>

namespace quayside {

/// Connections to brands' servers, reused and capped for each server. Any thread may call it.
class ServerPool
{
public:
    explicit ServerPool(Store &store) : m_store(store) {}

    /// Takes each server's cap from the settings. Where there are several servers, none gets every poller or importer.
    void setCaps(const FeedSettings &settings);

    /// Runs `work` on a connection. It fails without running it with ErrorKind::Busy if the server's connections are
    /// all in lengthy use, and with Unreachable or Untrusted if none can be made.
    Result<> use(const ServerAddress &address, const CancelToken &cancel,
                 const std::function<Result<>(FileServer &)> &work);

    /// Whether the last failure was the whole server's, and not one account's or one folder's.
    bool isDown(const ServerAddress &address);
    /// Lets the next use() try the server, however recently it failed.
    void endRest(const ServerAddress &address);

private:
    /// After a failure, a server or account is left alone for a time that doubles.
    struct Rest
    {
        std::optional<Error> cause;
        Duration length{};
        Steady::time_point endsAt;

        void begin(const Error &error);
        bool isOn() const { return Steady::now() < endsAt; }
    };

    struct Connection
    {
        QString account;
        std::unique_ptr<FileServer> server;
    };

    struct Host
    {
        int cap = 1;
        int inUse = 0;
        Steady::time_point lastTurnAt;
        std::list<Connection> idle; ///< The longest idle first.
        Rest rest;
        std::map<QString, Rest> accountRests;
    };

    /// One of the host's turns, with an idle connection if there is one: the account's own, or else one to close.
    Result<Connection> takeTurn(Host &host, const ServerAddress &address);
    void endTurn(Host &host, Connection connection, const Result<> &result, bool hasConnected);

    Store &m_store;
    std::mutex m_mutex;
    std::condition_variable m_turnEnded;
    std::map<QString, Host> m_hosts;
};

} // namespace quayside
