#pragma once

#include "core/base/cancel_token.h"
#include "core/base/secret.h"
#include "core/net/mail/mail_message.h"

#include <QUrl>

namespace quayside {

class Curl;

struct MailServer
{
    QUrl url; ///< smtp://, which uses STARTTLS whenever it is offered, or smtps://. It may name a user.
    Secret password;
    QString caFile; ///< Replaces the system's authorities.
};

enum class Delivery {
    Accepted,
    Unknown, ///< The whole message may have gone out, but no answer came.
};

/// Keeps its connection between messages. With a password or a file of authorities, it speaks to another machine
/// only over verified TLS.
class SmtpClient
{
public:
    explicit SmtpClient(MailServer server);
    ~SmtpClient();

    /// Blocks. After a failure, the message was surely not accepted.
    Result<Delivery> send(const MailMessage &message, const CancelToken &cancel);
    /// Connects and logs in, and sends nothing.
    Result<> greet(const CancelToken &cancel);

private:
    class Dialogue;

    bool requiresTls() const;
    Result<> prepare();
    Failure failure(int code);

    const MailServer m_server;
    const std::unique_ptr<Dialogue> m_dialogue;
    std::unique_ptr<Curl> m_curl;
    QString m_password;
};

} // namespace quayside
