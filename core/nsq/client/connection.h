#pragma once

#include "core/nsq/client/deflate.h"
#include "core/nsq/client/protocol.h"
#include "core/nsq/nsq_settings.h"

#include <QTcpSocket>
#include <QTimer>

#include <functional>

namespace quayside::nsq {

/// What an nsqd said of itself.
struct ServerLimits
{
    int readyCount = 0;
    Duration messageTimeout{};
    Duration longestTimeout{}; ///< From delivery, however often a message is touched.
};

/// One TCP connection to an nsqd, from the handshake to its end. It answers heartbeats, and ends if they stop.
/// Events come from the event loop, never from within a call.
class Connection : public QObject
{
public:
    struct Events
    {
        std::function<void()> onReady;
        /// The answer to the oldest command that has one.
        std::function<void()> onAccepted;
        std::function<void(std::vector<Message>)> onMessages;
        /// The last event, and the only one in which the connection may be destroyed. The error is Permanent where
        /// nsqd refused what was sent, so that any other would too.
        std::function<void(const Error &)> onEnded;
    };

    Connection(ClusterSettings settings, Node node, Events events);
    ~Connection() override;

    bool isReady() const { return m_stage == Stage::Ready; }
    const ServerLimits &limits() const { return m_limits; }
    void send(const QByteArray &commands);

private:
    enum class Stage { Connecting, Identifying, StartingTls, StartingDeflate, Authenticating, Ready, Ended };

    void identify();
    Result<> readFrames();
    Result<> takeResponse(QByteArrayView response);
    Result<> takeIdentity(QByteArrayView response);
    Result<> takeNextStep();
    Result<> receive(const QByteArray &bytes);
    void end(const Error &error);

    const ClusterSettings m_settings;
    const Node m_node;
    const Events m_events;
    std::unique_ptr<QTcpSocket> m_socket;
    std::unique_ptr<Deflate> m_deflate;
    FrameReader m_frames;
    QTimer m_silence;
    Stage m_stage = Stage::Connecting;
    ServerLimits m_limits;
    bool m_mayDeflate = false;
    bool m_needsAuth = false;
};

} // namespace quayside::nsq
