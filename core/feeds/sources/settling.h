#pragma once

#include "core/net/folders/file_server.h"

#include <QHash>

namespace quayside {

/// Tells when the files of one folder have stopped changing. It goes by our own clock, since the times in a listing
/// have no zone and often no seconds.
class Settling
{
public:
    struct Settled
    {
        RemoteEntry entry;
        Steady::time_point since;
    };

    struct Verdict
    {
        QList<Settled> settled;
        std::optional<Duration> nextIn; ///< Until the next of the others will have settled, if there are others.
    };

    Verdict observe(const QList<RemoteEntry> &listing, Duration settle, Steady::time_point now)
    {
        Verdict verdict;
        const QHash<QByteArray, Settled> before = std::exchange(m_files, {});
        for (const RemoteEntry &entry : listing) {
            const Settled known = before.value(entry.name);
            const Settled &file = m_files[entry.name] = known.entry == entry ? known : Settled{entry, now};
            const auto left = std::chrono::ceil<Duration>(file.since + settle - now);
            if (left <= 0ms)
                verdict.settled << file;
            else
                verdict.nextIn = std::min(left, verdict.nextIn.value_or(left));
        }
        return verdict;
    }

    /// For a file that has been taken: the next one of its name starts afresh.
    void forget(const QByteArray &name) { m_files.remove(name); }

private:
    QHash<QByteArray, Settled> m_files;
};

} // namespace quayside
