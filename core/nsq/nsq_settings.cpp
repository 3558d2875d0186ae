#include "core/nsq/nsq_settings.h"

#include <QRegularExpression>

namespace quayside::nsq {

Result<Node> Node::parse(const QString &text)
{
    constexpr int UsualPort = 4150;
    QUrl url(u"http://"_s + text, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || !url.path().isEmpty() || !url.userInfo().isEmpty())
        return fail(Tr::tr("\"%1\" is not the TCP address of an nsqd, such as 127.0.0.1:4150.").arg(text));
    const int port = url.port(UsualPort);
    url.setPort(port + 1);
    return Node{url.host(), port, url};
}

QString Node::name() const
{
    return (host.contains(u':') ? u'[' + host + u']' : host) + u':' + QString::number(tcpPort);
}

Result<> checkName(const QString &name)
{
    static const QRegularExpression allowed(uR"(\A[.a-zA-Z0-9_-]+(#ephemeral)?\z)"_s);
    if (name.size() > 64 || !allowed.match(name).hasMatch()) {
        return fail(Tr::tr("\"%1\" is not a name that NSQ takes. Use 1 to 64 ASCII letters, digits, dots, dashes and "
                           "underscores.")
                        .arg(name),
                    ErrorKind::Usage);
    }
    return {};
}

bool isEphemeral(const QString &name)
{
    return name.endsWith(u"#ephemeral"_s);
}

QString nameOf(const QString &topic, const QString &channel)
{
    return channel.isEmpty() ? topic : topic + u'/' + channel;
}

} // namespace quayside::nsq
