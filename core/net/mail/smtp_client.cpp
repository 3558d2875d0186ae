#include "core/net/mail/smtp_client.h"

#include "core/net/curl.h"

#include <QBuffer>

namespace quayside {

/// The last command and its answer. libcurl has one error for MAIL, RCPT and DATA alike, so they are read from its log.
class SmtpClient::Dialogue
{
public:
    static int note(CURL *, curl_infotype type, const char *data, size_t length, Dialogue *self)
    {
        constexpr qsizetype MostLines = 10;
        const QByteArrayView line(data, qsizetype(length));
        if (type == CURLINFO_HEADER_OUT && line.startsWith("QUIT")) {
            self->m_isOver = true;
        } else if (type == CURLINFO_HEADER_OUT) {
            *self = {};
            for (const char *verb : {"MAIL FROM:", "RCPT TO:", "DATA\r"}) { // Any other may hold the password.
                if (line.startsWith(verb))
                    self->m_command = QString::fromLatin1(line.trimmed());
            }
        } else if (type == CURLINFO_HEADER_IN && !self->m_isOver && self->m_answer.size() < MostLines) {
            if (line.startsWith("354"))
                self->m_wasInvited = true;
            else
                self->m_answer << QString::fromUtf8(line.trimmed());
        }
        return 0;
    }

    /// Whether the server has asked for the message's text.
    bool wasInvited() const { return m_wasInvited; }
    int code() const { return m_answer.value(0).left(3).toInt(); }
    bool isRefusal() const { return code() >= 400; }
    QString answer() const { return m_answer.join(u' '); }
    QString recipient() const { return m_command.startsWith(u"RCPT") ? m_command.section(u':', 1) : QString(); }

    /// A refusal of the connection, the login or the sender would meet every other mail too.
    ErrorKind kindOfRefusal() const
    {
        constexpr int LoginRequired = 530;
        constexpr int TooLarge = 552;
        if (m_command.isEmpty() || code() == LoginRequired || (m_command.startsWith(u"MAIL") && code() != TooLarge))
            return ErrorKind::Unreachable;
        // For a recipient it means a full mailbox or too many of them, and RFC 5321 asks for another try.
        const bool mayPass = code() < 500 || (code() == TooLarge && !recipient().isEmpty());
        return mayPass ? ErrorKind::Transient : ErrorKind::Permanent;
    }

private:
    QString m_command;
    QStringList m_answer;
    bool m_wasInvited = false;
    bool m_isOver = false;
};

SmtpClient::SmtpClient(MailServer server) : m_server(std::move(server)), m_dialogue(std::make_unique<Dialogue>()) {}

SmtpClient::~SmtpClient() = default;

Result<Delivery> SmtpClient::send(const MailMessage &message, const CancelToken &cancel)
{
    QByteArrayList recipients;
    for (const MailAddress &recipient : message.to)
        recipients << '<' + recipient.address + '>';
    QBuffer content;
    content.setData(message.encoded());
    content.open(QIODevice::ReadOnly);

    TRY(prepare());
    m_curl->setText(CURLOPT_MAIL_FROM, '<' + message.from.address + '>');
    m_curl->setList(CURLOPT_MAIL_RCPT, recipients);
    m_curl->send(content);
    const CURLcode code = m_curl->perform(cancel);
    if (m_dialogue->wasInvited() && m_dialogue->code() / 100 == 2)
        return Delivery::Accepted;
    if (m_dialogue->wasInvited() && content.atEnd() && !m_dialogue->isRefusal()) {
        m_curl.reset();
        return Delivery::Unknown;
    }
    return failure(code);
}

Result<> SmtpClient::greet(const CancelToken &cancel)
{
    TRY(prepare());
    m_curl->setText(CURLOPT_CUSTOMREQUEST, "NOOP");
    if (const CURLcode code = m_curl->perform(cancel); code != CURLE_OK)
        return failure(code);
    return {};
}

bool SmtpClient::requiresTls() const
{
    const QString host = m_server.url.host();
    const bool isThisMachine = host == u"localhost" || host == u"127.0.0.1" || host == u"::1";
    return (m_server.password.isSet() || !m_server.caFile.isEmpty()) && !isThisMachine;
}

Result<> SmtpClient::prepare()
{
    if (!m_curl) {
        m_password = TRY(m_server.password.reveal());
        m_curl = std::make_unique<Curl>();
    }
    constexpr auto Patience = 10min; // What RFC 5321 allows a server for accepting a message.
    *m_dialogue = {};
    m_curl->prepare(m_server.url.toEncoded(QUrl::RemoveUserInfo), Patience, m_server.caFile);
    m_curl->readLog(Dialogue::note, m_dialogue.get());
    m_curl->useTls(requiresTls());
    if (m_server.password.isSet()) {
        m_curl->setText(CURLOPT_USERNAME, m_server.url.userName().toUtf8());
        m_curl->setText(CURLOPT_PASSWORD, m_password.toUtf8());
    }
    return {};
}

// A connection that has seen an error may be in the middle of a message, so it is not used again.
Failure SmtpClient::failure(int code)
{
    const std::unique_ptr<Curl> spent = std::move(m_curl);
    const QString host = m_server.url.host();
    if (code == CURLE_USE_SSL_FAILED) {
        return fail(Tr::tr("%1 offers no TLS. With a password or a ca_file, nothing is sent without it.").arg(host),
                    ErrorKind::Transient);
    }
    if (!m_dialogue->isRefusal())
        return spent->failure(CURLcode(code), host);
    if (code == CURLE_LOGIN_DENIED) {
        return fail(
            Tr::tr("%1 refused the login: %2. Check the user and the password.").arg(host, m_dialogue->answer()),
            ErrorKind::Unreachable);
    }
    const QString recipient = m_dialogue->recipient();
    return fail(recipient.isEmpty()
                    ? Tr::tr("%1 refused the mail: %2").arg(host, m_dialogue->answer())
                    : Tr::tr("%1 refused the mail to %2: %3").arg(host, recipient, m_dialogue->answer()),
                m_dialogue->kindOfRefusal());
}

} // namespace quayside
