#include "core/net/folders/listing.h"

#include <QRegularExpression>

namespace quayside {
namespace {

// Lines are matched as Latin-1, which gives every byte back unchanged.

std::optional<RemoteEntry> parseFactsLine(const QString &line)
{
    static const QRegularExpression form(uR"(^((?:[\w.-]+=[^; ]*;)+) (.+)$)"_s);
    const QRegularExpressionMatch match = form.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    RemoteEntry entry{match.captured(2).toLatin1()};
    for (const QString &fact : match.captured(1).toLower().split(u';')) {
        const QString value = fact.section(u'=', 1);
        if (fact.startsWith(u"size="_s))
            entry.size = value.toLongLong();
        else if (fact.startsWith(u"modify="_s))
            entry.stamp = value.toLatin1();
        else if (fact == u"type=cdir" || fact == u"type=pdir")
            entry.name = ".";
        entry.isFolder |= fact == u"type=dir";
    }
    return entry;
}

std::optional<RemoteEntry> parseUnixLine(const QString &line)
{
    static const QRegularExpression form(
        uR"(^([-a-z])[-a-zA-Z]{9}\S* .*?(\d+) +((?:[^\s\d]\S* +\d\d?|\d{4}-\d\d-\d\d) +(?:\d\d?:\d\d|\d{4})) (.+)$)"_s);
    const QRegularExpressionMatch match = form.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    const QString name = match.captured(1) == u"l" ? match.captured(4).section(u" -> "_s, 0, 0) : match.captured(4);
    return RemoteEntry{name.toLatin1(), match.captured(1) == u"d", match.captured(2).toLongLong(),
                       match.captured(3).toLatin1()};
}

std::optional<RemoteEntry> parseDosLine(const QString &line)
{
    static const QRegularExpression form(uR"(^(\d+-\d\d-\d+ +\d\d?:\d\d ?(?:[AP]M)?) +(?:<DIR> +|([\d,]+) )(.+)$)"_s);
    const QRegularExpressionMatch match = form.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    return RemoteEntry{match.captured(3).toLatin1(), !match.hasCaptured(2), match.captured(2).remove(u',').toLongLong(),
                       match.captured(1).toLatin1()};
}

} // namespace

Result<QList<RemoteEntry>> parseListing(const QByteArray &listing)
{
    constexpr qsizetype LongestLine = 4096;
    QList<RemoteEntry> entries;
    bool isAnyLineRead = false;
    QString unreadLine;
    for (QString &line : QString::fromLatin1(listing).split(u'\n', Qt::SkipEmptyParts)) {
        if (line.endsWith(u'\r'))
            line.chop(1);
        if (line.isEmpty() || line.size() > LongestLine || line.startsWith(u"total "_s))
            continue;
        std::optional<RemoteEntry> entry;
        for (const auto parse : {parseFactsLine, parseUnixLine, parseDosLine})
            entry = entry ? entry : parse(line);
        isAnyLineRead |= entry.has_value();
        if (!entry)
            unreadLine = line;
        else if (isSafeName(entry->name))
            entries << *entry;
    }
    if (!isAnyLineRead && !unreadLine.isEmpty())
        return fail(Tr::tr("The server lists folders in a form that Quayside does not know: %1").arg(unreadLine));
    return entries;
}

bool isSafeName(const QByteArray &name)
{
    const auto isForbidden = [](char byte) { return byte == '/' || byte == '\r' || byte == '\n' || byte == '\0'; };
    return !name.isEmpty() && name != "." && name != ".." && std::ranges::none_of(name, isForbidden);
}

} // namespace quayside
