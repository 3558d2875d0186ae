#include "core/handlers/pdf/pdf_settings.h"

#include <QRegularExpression>

namespace quayside {
namespace {

std::optional<QList<double>> millimetresOf(const QStringList &lengths)
{
    static const QRegularExpression length(uR"(\A(?:(\d+(?:\.\d+)?)(mm|cm|in|pt)|0)\z)"_s);
    static const QMap<QString, double> units{{u"mm"_s, 1}, {u"cm"_s, 10}, {u"in"_s, 25.4}, {u"pt"_s, 25.4 / 72}};
    QList<double> values;
    for (const QString &text : lengths) {
        const QRegularExpressionMatch match = length.match(text.trimmed());
        if (!match.hasMatch())
            return std::nullopt;
        values << match.captured(1).toDouble() * units.value(match.captured(2));
    }
    return values;
}

} // namespace

Result<HostPattern> HostPattern::parse(const QString &text)
{
    if (text == u"*")
        return HostPattern{text};
    static const QRegularExpression plain(uR"(\A[\w.:-]+\z)"_s);
    const QString wildcard = text.startsWith(u"*."_s) ? u"*."_s : QString();
    const QUrl url(u"http://"_s + text.sliced(wildcard.size()), QUrl::StrictMode);
    const QString host = url.host(QUrl::FullyEncoded);
    if (!url.isValid() || !plain.match(host).hasMatch() || !url.path().isEmpty() || !url.userInfo().isEmpty())
        return fail(Tr::tr("\"%1\" is not a host such as shop.example, *.shop.example or localhost:8080.").arg(text));
    return HostPattern{wildcard + host, url.port()};
}

bool HostPattern::matches(const QUrl &url) const
{
    const QString name = url.host(QUrl::FullyEncoded);
    const int usualPort = url.scheme() == u"https" || url.scheme() == u"wss" ? 443 : 80;
    return (host.startsWith(u'*') ? name.endsWith(host.sliced(1)) : name == host)
           && (port < 0 || url.port(usualPort) == port);
}

QString HostPattern::text() const
{
    return (host.contains(u':') ? u'[' + host + u']' : host) + (port < 0 ? QString() : u':' + QString::number(port));
}

Result<QSizeF> parsePaper(const QString &text)
{
    static const QMap<QString, QSizeF> named{{u"a3"_s, {297, 420}},         {u"a4"_s, {210, 297}},
                                             {u"a5"_s, {148, 210}},         {u"a6"_s, {105, 148}},
                                             {u"letter"_s, {215.9, 279.4}}, {u"legal"_s, {215.9, 355.6}}};
    if (named.contains(text.toLower()))
        return named.value(text.toLower());
    const QList<double> sides = millimetresOf(text.toLower().split(u'x')).value_or(QList<double>());
    if (sides.size() != 2 || std::min(sides[0], sides[1]) < 10)
        return fail(Tr::tr("It must be A3, A4, A5, A6, letter, legal, or a size such as \"100mm x 150mm\"."));
    return QSizeF(sides[0], sides[1]);
}

Result<QMarginsF> parseMargins(const QString &text)
{
    const QList<double> sides = millimetresOf(text.split(u' ', Qt::SkipEmptyParts)).value_or(QList<double>());
    if (sides.isEmpty() || sides.size() > 4)
        return fail(Tr::tr("It must be one to four lengths in mm, cm, in or pt, such as \"20mm 15mm\"."));
    const double top = sides[0];
    const double right = sides.value(1, top);
    return QMarginsF(sides.value(3, right), top, right, sides.value(2, top));
}

} // namespace quayside
