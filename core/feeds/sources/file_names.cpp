#include "core/feeds/sources/file_names.h"

#include <QRegularExpression>

namespace quayside {
namespace {

/// Leaves room for a suffix and a note's extension within the 255 bytes that file systems allow.
constexpr qsizetype LongestStem = 200;

qsizetype extensionStart(const QByteArray &name)
{
    static const QRegularExpression extension(uR"((?<=.)(\.[a-z]{3,4}(?=\.(gz|zip)$))?\.\w{1,8}$)"_s,
                                              QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = extension.match(QString::fromLatin1(name));
    return match.hasMatch() ? match.capturedStart() : name.size();
}

QByteArray stemOf(const QByteArray &name)
{
    qsizetype length = std::min(extensionStart(name), LongestStem);
    while (length > 1 && length < name.size() && (name[length] & 0xC0) == 0x80) // Inside a UTF-8 character.
        --length;
    return name.first(length);
}

} // namespace

bool isDelivered(const RemoteEntry &entry)
{
    static const QRegularExpression litter(
        uR"(^(\.|~\$)|(\.(part|partial|filepart|tmp|temp|crdownload)|~)$|^(thumbs\.db|desktop\.ini)$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return !entry.isFolder && !litter.match(QString::fromLatin1(entry.name)).hasMatch();
}

QByteArray withSuffix(const QByteArray &name, const QByteArray &suffix)
{
    return stemOf(name) + '-' + suffix + name.sliced(extensionStart(name));
}

QByteArray cleanNameOf(const QByteArray &name)
{
    return stemOf(name) + ".csv";
}

} // namespace quayside
