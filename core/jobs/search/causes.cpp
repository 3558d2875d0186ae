#include "core/jobs/search/causes.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QThreadStorage>

namespace quayside {
namespace {

bool isPartOfWord(char byte)
{
    return byte < 0 || byte == '-' || byte == '_' || (byte >= '0' && byte <= '9')
           || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

QByteArray masked(QByteArrayView text)
{
    QByteArray result;
    result.reserve(text.size());
    for (const char *at = text.begin(); at != text.end();) {
        const char *end = std::max(at + 1, std::find_if_not(at, text.end(), isPartOfWord));
        std::any_of(at, end, [](char byte) { return byte >= '0' && byte <= '9'; }) ? result.append('#')
                                                                                   : result.append(at, end - at);
        at = end;
    }
    return result;
}

} // namespace

QString briefly(const QString &error)
{
    static const QRegularExpression telling(uR"([\w. ]{0,60}(error|exception)\b.{0,60}:.*)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    QStringList lines = error.split(u'\n');
    const QString lead = lines.takeFirst();
    return lines.isEmpty() ? lead : lead + u' ' + lines.value(lines.lastIndexOf(telling), lines.last()).trimmed();
}

QString causeOf(const QString &error)
{
    return briefly(QString::fromUtf8(masked(error.toUtf8()))).left(300);
}

QByteArray causeIdOf(QByteArrayView error)
{
    // Masking is quick and the rest is not, and failures come in runs of one kind.
    static QThreadStorage<QHash<QByteArray, QByteArray>> knownByThread;
    QHash<QByteArray, QByteArray> &known = knownByThread.localData();
    if (known.size() > 1000)
        known.clear();
    QByteArray &id = known[masked(error)];
    if (id.isEmpty())
        id = QCryptographicHash::hash(causeOf(QString::fromUtf8(error)).toUtf8(), QCryptographicHash::Sha256)
                 .toHex()
                 .first(10);
    return id;
}

QList<FailureGroup> groupFailures(Database &db, std::span<const JobId> ids)
{
    constexpr size_t IdsAtOnce = 10'000;
    constexpr qsizetype MostTracked = 20'000;
    QHash<QByteArray, FailureGroup> groups;
    for (size_t start = 0; start < ids.size(); start += IdsAtOnce) {
        for (Query rows =
                 db.query("SELECT queue, error, finished_at FROM jobs WHERE id IN (SELECT value FROM json_each(?))",
                          ids.subspan(start, std::min(IdsAtOnce, ids.size() - start)));
             rows.next();) {
            const QByteArray causeId = causeIdOf(rows.bytes(1));
            const QByteArray key = QByteArray(causeId).append(rows.bytes(0));
            if (groups.size() == MostTracked && !groups.contains(key))
                continue;
            FailureGroup &group = groups[key];
            if (group.jobs++ == 0)
                std::tie(group.queue, group.cause, group.causeId) =
                    std::tuple(rows.at<QString>(0), causeOf(rows.at<QString>(1)), causeId);
            group.firstAt = std::min(group.firstAt, rows.at<Instant>(2));
            group.lastAt = std::max(group.lastAt, rows.at<Instant>(2));
        }
    }
    QList<FailureGroup> largest = groups.values();
    std::ranges::sort(largest, {},
                      [](const FailureGroup &group) { return std::tuple(-group.jobs, group.firstAt, group.causeId); });
    return largest.mid(0, 200);
}

} // namespace quayside
