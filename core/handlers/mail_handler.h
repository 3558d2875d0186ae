#pragma once

#include "core/engine/handler.h"
#include "core/net/mail/smtp_client.h"

namespace quayside {

inline const QString MailQueue = u"mail"_s;

struct MailSettings
{
    MailServer server;
    MailAddress from;
};

/// Sends payloads with "to" (an address or a list), "subject", "text" and optionally "html". A mail that may or may
/// not have gone out is held, never sent again by itself.
std::shared_ptr<Handler> makeMailHandler(MailSettings settings, const QueuePolicy &policy);
/// What that handler does for one job, with `payload` in place of the job's own.
Result<Outcome> sendMail(SmtpClient &client, const MailSettings &settings, const QByteArray &payload, Run &run,
                         size_t index);

QByteArray mailPayload(const QStringList &to, const QString &subject, const QString &text);

} // namespace quayside
