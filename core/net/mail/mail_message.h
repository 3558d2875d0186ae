#pragma once

#include "core/base/clock.h"

namespace quayside {

struct MailAddress
{
    QString name;
    QByteArray address; ///< ASCII, with an international domain encoded.

    /// Reads "ops@shop.example" or "Shop <ops@shop.example>".
    static Result<MailAddress> parse(const QString &text);
};

struct MailMessage
{
    MailAddress from;
    QList<MailAddress> to;
    QString subject;
    QString text;
    QString html;        ///< Either of the two may be empty.
    QByteArray uniqueId; ///< Letters, digits, dots and dashes. The same on each attempt.
    Instant date;
    QByteArray unsubscribe; ///< An encoded URL. Optional.

    /// As it goes over the wire. Whatever the names and the subject hold, they stay text.
    QByteArray encoded() const;
};

} // namespace quayside
