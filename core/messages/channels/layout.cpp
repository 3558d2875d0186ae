#include "core/messages/channels/layout.h"

#include "core/messages/channels/plain_text.h"

#include <QRegularExpression>

namespace quayside {

QString mailLayout(const QString &sender, const QString &subject, const QString &html, const QString &unsubscribe)
{
    // Tables and inline styles are what mail programs agree on.
    static const QString page = uR"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>%2</title>
<style>a { color: #1a58c4; } img { max-width: 100%; } .text th, .text td { padding: 4px 16px 4px 0; }</style></head>
<body bgcolor="#f5f6f8" style="margin: 0; font-family: -apple-system, 'Segoe UI', Inter, Arial, sans-serif;">
<table role="presentation" align="center" width="100%" cellspacing="0" style="max-width: 600px;">
<tr><td style="padding: 20px; color: #565e6a; font-size: 16px; font-weight: bold;">%1</td></tr>
<tr><td class="text" bgcolor="#ffffff" style="padding: 20px; color: #1c2128; font-size: 15px; border-radius: 8px;">
%3</td></tr>
<tr><td style="padding: 20px; color: #565e6a; font-size: 12px;">%4</td></tr>
</table></body></html>
)"_s;
    const QString link = u"<a href=\"%1\">%2</a>"_s.arg(unsubscribe.toHtmlEscaped(), Tr::tr("Unsubscribe"));
    return page.arg(sender.toHtmlEscaped(), subject.toHtmlEscaped(), html, unsubscribe.isEmpty() ? QString() : link);
}

QString notificationText(const QString &html)
{
    constexpr qsizetype Longest = 180;
    static const QRegularExpression unspoken(uR"(<!--.*?-->|<table>.*?</table>|<(style|script)\b.*?</\1\s*>|<[^>]*>)"_s,
                                             QRegularExpression::CaseInsensitiveOption
                                                 | QRegularExpression::DotMatchesEverythingOption);
    QString text = withEntitiesDecoded(QString(html).remove(unspoken)).simplified();
    if (text.size() <= Longest)
        return text;
    const qsizetype lastSpace = text.lastIndexOf(u' ', Longest);
    return text.first(lastSpace > 0 ? lastSpace : Longest - text[Longest].isLowSurrogate()) + u'…';
}

} // namespace quayside
