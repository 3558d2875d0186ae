#include "core/net/mail/mail_message.h"

#include <QRegularExpression>
#include <QUrl>

namespace quayside {
namespace {

/// RFC 2047 words, each short enough for a line and made of whole characters.
QByteArray encodedWords(const QString &text)
{
    constexpr qsizetype UnitsPerWord = 12;
    QByteArrayList words;
    for (QStringView rest = text; !rest.isEmpty();) {
        qsizetype length = std::min(UnitsPerWord, rest.size());
        length += length < rest.size() && rest[length].isLowSurrogate();
        words << "=?UTF-8?B?" + rest.first(length).toUtf8().toBase64() + "?=";
        rest = rest.sliced(length);
    }
    return words.join("\r\n ");
}

bool isPlainHeaderText(const QString &text)
{
    // Even with every character escaped and an address behind it, it stays within a line's 998 bytes.
    static const QRegularExpression printable(u"\\A[ -~]{0,350}\\z"_s);
    return printable.match(text).hasMatch() && !text.contains(u"=?"_s);
}

QByteArray encodedSubject(const QString &subject)
{
    const QString line = subject.simplified();
    return isPlainHeaderText(line) ? line.toLatin1() : encodedWords(line);
}

QByteArray encodedAddress(const MailAddress &mailbox)
{
    const QString name = mailbox.name.simplified();
    if (name.isEmpty())
        return mailbox.address;
    const QByteArray quoted = '"' + name.toLatin1().replace('\\', "\\\\").replace('"', "\\\"") + '"';
    return (isPlainHeaderText(name) ? quoted : encodedWords(name)) + " <" + mailbox.address + '>';
}

QByteArray textPart(const QByteArray &subtype, const QString &text)
{
    constexpr qsizetype LineLength = 76;
    static const QRegularExpression lineEnd(u"\r\n?|\n"_s);
    QByteArray body = QString(text).replace(lineEnd, u"\r\n"_s).toUtf8();

    // Plain text stays readable on the wire, where it has no long line and nothing like a boundary.
    static const QRegularExpression needsEncoding(u"[^\\t\\n\\r -~]|^.{900}|^--"_s,
                                                  QRegularExpression::MultilineOption);
    const bool isPlain = !text.contains(needsEncoding);
    if (!isPlain) {
        const QByteArray base64 = std::exchange(body, {}).toBase64();
        for (qsizetype at = 0; at < base64.size(); at += LineLength)
            body += base64.mid(at, LineLength) + "\r\n";
    }
    return "Content-Type: text/" + subtype + "; charset=utf-8\r\nContent-Transfer-Encoding: "
           + (isPlain ? "7bit" : "base64") + "\r\n\r\n" + body + (body.endsWith("\r\n") ? "" : "\r\n");
}

} // namespace

Result<MailAddress> MailAddress::parse(const QString &text)
{
    static const QRegularExpression withName(uR"re(\A(?|"(.*)"|([^<>]*?))\s*<([^<>]*)>\z)re"_s);
    static const QRegularExpression bare(uR"(\A([\w.!#$%&'*+/=?^`{|}~-]+)@([^\s<>@,;]+)\z)"_s);
    const QRegularExpressionMatch named = withName.match(text.trimmed());
    const QRegularExpressionMatch parts = bare.match(named.hasMatch() ? named.captured(2) : text.trimmed());
    const QByteArray domain = QUrl::toAce(parts.captured(2));
    if (domain.isEmpty())
        return fail(Tr::tr("\"%1\" is not a mail address.").arg(text.simplified()));
    return MailAddress{named.captured(1), parts.captured(1).toLatin1() + '@' + domain};
}

QByteArray MailMessage::encoded() const
{
    QByteArrayList recipients;
    for (const MailAddress &recipient : to)
        recipients << encodedAddress(recipient);

    QByteArray message = "Date: " + toDateTime(date).toString(Qt::RFC2822Date).toLatin1() + "\r\n";
    message += "From: " + encodedAddress(from) + "\r\n";
    message += "To: " + recipients.join(",\r\n ") + "\r\n";
    message += "Subject: " + encodedSubject(subject) + "\r\n";
    message += "Message-ID: <" + uniqueId + from.address.sliced(from.address.indexOf('@')) + ">\r\n";
    if (!unsubscribe.isEmpty())
        message += "List-Unsubscribe: <" + unsubscribe + ">\r\n";
    if (unsubscribe.startsWith("https:"))
        message += "List-Unsubscribe-Post: List-Unsubscribe=One-Click\r\n";
    message += "MIME-Version: 1.0\r\n";
    if (html.isEmpty())
        return message + textPart("plain", text);
    if (text.isEmpty())
        return message + textPart("html", html);
    return message + "Content-Type: multipart/alternative; boundary=part\r\n\r\n--part\r\n" + textPart("plain", text)
           + "--part\r\n" + textPart("html", html) + "--part--\r\n";
}

} // namespace quayside
