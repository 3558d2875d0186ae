#include "core/nsq/client/connection.h"

#include "core/nsq/client/tls.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkProxy>
#include <QSslSocket>

namespace quayside::nsq {
namespace {

constexpr auto HandshakePatience = 5s;
/// The least that nsqd allows. Its default would hold a lone message back for 250 ms.
constexpr int FlushMilliseconds = 25;

/// Nothing for an answer to a message that had timed out, which nsqd forgives.
std::optional<Error> errorFrom(QByteArrayView frame)
{
    const QString text = QString::fromUtf8(frame).trimmed();
    const QString code = text.section(u' ', 0, 0);
    if (code == u"E_FIN_FAILED" || code == u"E_REQ_FAILED" || code == u"E_TOUCH_FAILED")
        return std::nullopt;
    if (text.contains(u"TLS required"_s))
        return Error{ErrorKind::Unreachable, Tr::tr("It requires TLS. Set tls = true under [nsq].")};
    const bool isOurFault = code.startsWith(u"E_BAD_"_s) || code == u"E_INVALID";
    return Error{isOurFault ? ErrorKind::Permanent : ErrorKind::Unreachable, Tr::tr("It answered: %1.").arg(text)};
}

} // namespace

Connection::Connection(ClusterSettings settings, Node node, Events events)
    : m_settings(std::move(settings)), m_node(std::move(node)), m_events(std::move(events)),
      m_socket(m_settings.tls ? std::make_unique<QSslSocket>() : std::make_unique<QTcpSocket>())
{
    const auto read = [this] {
        if (const Result<> taken = readFrames(); !taken)
            end(taken.error());
    };
    connect(m_socket.get(), &QTcpSocket::connected, this, &Connection::identify);
    connect(m_socket.get(), &QTcpSocket::readyRead, this, read);
    connect(m_socket.get(), &QTcpSocket::errorOccurred, this,
            [this] { end({ErrorKind::Unreachable, m_socket->errorString() + u'.'}); });
    connect(&m_silence, &QTimer::timeout, this,
            [this] { end({ErrorKind::Unreachable, Tr::tr("It does not answer.")}); });
    m_silence.start(HandshakePatience);
    m_socket->setProxy(QNetworkProxy::NoProxy);
    m_socket->connectToHost(m_node.host, quint16(m_node.tcpPort));
}

Connection::~Connection()
{
    m_socket->disconnect(this);
}

void Connection::send(const QByteArray &commands)
{
    if (m_stage == Stage::Ended)
        return;
    m_socket->write(m_deflate ? m_deflate->pack(commands) : commands);
    m_socket->flush();
}

void Connection::identify()
{
    // msg_timeout is left out, so that the server's own applies.
    const QJsonObject identity{{u"client_id"_s, m_settings.machine},
                               {u"hostname"_s, QSysInfo::machineHostName()},
                               {u"user_agent"_s, u"Quayside"_s},
                               {u"feature_negotiation"_s, true},
                               {u"heartbeat_interval"_s, qint64(m_settings.heartbeat.count())},
                               {u"output_buffer_timeout"_s, FlushMilliseconds},
                               {u"tls_v1"_s, m_settings.tls},
                               {u"deflate"_s, m_settings.deflate}};
    m_stage = Stage::Identifying;
    m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    send("  V2" + commandWithBody("IDENTIFY", QJsonDocument(identity).toJson(QJsonDocument::Compact)));
}

Result<> Connection::receive(const QByteArray &bytes)
{
    m_frames.add(m_deflate ? TRY(m_deflate->unpack(bytes)) : bytes);
    return {};
}

Result<> Connection::readFrames()
{
    TRY(receive(m_socket->readAll()));
    std::vector<Message> messages;
    while (const std::optional<Frame> frame = TRY(m_frames.next())) {
        if (frame->type == FrameType::Message)
            messages.push_back(TRY(Message::parse(frame->data)));
        else if (frame->type == FrameType::Response)
            TRY(takeResponse(frame->data));
        else if (const std::optional<Error> error = errorFrom(frame->data))
            return Failure(*error);
    }
    if (!isReady())
        return {};
    m_silence.start(2 * m_settings.heartbeat + 1s);
    if (!messages.empty() && m_events.onMessages)
        m_events.onMessages(std::move(messages));
    return {};
}

Result<> Connection::takeResponse(QByteArrayView response)
{
    if (response == QByteArrayView("_heartbeat_")) {
        send("NOP\n");
    } else if (isReady()) {
        m_events.onAccepted();
    } else if (m_stage != Stage::Ended) {
        if (m_stage == Stage::Identifying)
            TRY(takeIdentity(response));
        TRY(takeNextStep());
    }
    return {};
}

Result<> Connection::takeIdentity(QByteArrayView response)
{
    const QJsonObject server = QJsonDocument::fromJson(response.toByteArray()).object();
    m_limits = {server[u"max_rdy_count"].toInt(), Duration(server[u"msg_timeout"].toInteger()),
                Duration(server[u"max_msg_timeout"].toInteger())};
    m_mayDeflate = server[u"deflate"].toBool();
    m_needsAuth = server[u"auth_required"].toBool();
    if (m_limits.readyCount <= 0)
        return fail(Tr::tr("It does not state its limits, as nsqd 1.0 and later do."));
    // nsqd would carry on in clear text.
    if (m_settings.tls && !server[u"tls_v1"].toBool())
        return fail(Tr::tr("It has no certificate, and the settings ask for TLS."));
    if (m_needsAuth && !m_settings.auth.isSet())
        return fail(Tr::tr("It asks for a secret. Set auth under [nsq]."));
    return {};
}

// Each step that applies ends with one response from the server, and nothing may be sent ahead of it.
Result<> Connection::takeNextStep()
{
    if (m_stage < Stage::StartingTls && m_settings.tls) {
        m_stage = Stage::StartingTls;
        auto &socket = static_cast<QSslSocket &>(*m_socket);
        socket.setSslConfiguration(TRY(tlsConfiguration(m_settings)));
        socket.startClientEncryption();
    } else if (m_stage < Stage::StartingDeflate && m_mayDeflate) {
        m_stage = Stage::StartingDeflate;
        m_deflate = std::make_unique<Deflate>();
        TRY(receive(m_frames.takeRest()));
    } else if (m_stage < Stage::Authenticating && m_needsAuth) {
        m_stage = Stage::Authenticating;
        send(commandWithBody("AUTH", TRY(m_settings.auth.reveal()).toUtf8()));
    } else {
        m_stage = Stage::Ready;
        m_events.onReady();
    }
    return {};
}

void Connection::end(const Error &error)
{
    if (m_stage == Stage::Ended)
        return;
    // What goes wrong in a handshake is never the fault of a message.
    const Error ending{isReady() ? error.kind : ErrorKind::Unreachable,
                       Tr::tr("nsqd %1: %2").arg(m_node.name(), error.message)};
    m_stage = Stage::Ended;
    m_silence.stop();
    QMetaObject::invokeMethod(this, [onEnded = m_events.onEnded, ending] { onEnded(ending); }, Qt::QueuedConnection);
}

} // namespace quayside::nsq
