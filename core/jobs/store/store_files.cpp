#include "core/jobs/store/store_files.h"

#include "core/jobs/store/sqlite.h"

#include <QFileInfo>
#include <QtEndian>

namespace quayside {
namespace {

constexpr qint64 SmallestPage = 512;

QString logPathOf(const QString &storePath)
{
    return storePath + u"-wal"_s;
}

/// Reads a write-ahead log, as laid out in section 4 of SQLite's "Database File Format".
///
/// SQLite takes the first bad checksum for the log's end, which is right after a crash. But a sound frame that follows
/// a commit further on was written when all before it was sound, so the bad one has been damaged since.
class LogReader
{
public:
    explicit LogReader(QFile &file) : m_file(file), m_header(file.read(HeaderSize)) {}

    bool isDamaged()
    {
        if (m_file.atEnd())
            return false;
        if ((wordAt(m_header, 0) | 1) != BigEndianMagic
            || sumOf(m_header.first(24), {}) != Checksum{wordAt(m_header, 24), wordAt(m_header, 28)})
            return true;

        const qint64 frameSize = FrameHeaderSize + wordAt(m_header, 8);
        Checksum previous{wordAt(m_header, 24), wordAt(m_header, 28)};
        bool hasPassedBadFrame = false;
        bool followsCommit = false;
        while (m_file.bytesAvailable() >= frameSize) {
            const QByteArray bytes = m_file.read(frameSize);
            const QByteArrayView frame(bytes);
            if (frame.size() < frameSize)
                return true;
            const Checksum stated{wordAt(frame, 16), wordAt(frame, 20)};
            const bool isSound = frame.sliced(8, 8) == m_header.sliced(16, 8)
                                 && sumOf(frame.sliced(FrameHeaderSize), sumOf(frame.first(8), previous)) == stated;
            if (isSound && followsCommit && hasPassedBadFrame)
                return true;
            hasPassedBadFrame |= !isSound;
            followsCommit = wordAt(frame, 4) != 0;
            previous = stated;
        }
        return false;
    }

private:
    using Checksum = std::pair<quint32, quint32>;

    static constexpr qint64 HeaderSize = 32;
    static constexpr qint64 FrameHeaderSize = 24;
    static constexpr quint32 BigEndianMagic = 0x377f0683;

    static quint32 wordAt(QByteArrayView bytes, qsizetype at) { return qFromBigEndian<quint32>(bytes.data() + at); }

    Checksum sumOf(QByteArrayView bytes, Checksum sum) const
    {
        const bool isBigEndian = wordAt(m_header, 0) == BigEndianMagic;
        const auto word = [&](qsizetype at) { return isBigEndian ? wordAt(bytes, at) : qbswap(wordAt(bytes, at)); };
        for (qsizetype at = 0; at + 8 <= bytes.size(); at += 8) {
            sum.first += word(at) + sum.second;
            sum.second += word(at + 4) + sum.first;
        }
        return sum;
    }

    QFile &m_file;
    const QByteArray m_header;
};

/// Only a log that a crash has left is read: one in use is changing, and was looked at when it was first opened.
bool isLogDamaged(const QString &storePath)
try {
    Database alone(storePath, Database::Access::ReadWrite);
    alone.keepLogOnClose();
    alone.runScript("PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; PRAGMA user_version");
    QFile log(logPathOf(storePath));
    return log.open(QIODevice::ReadOnly) && LogReader(log).isDamaged();
} catch (const SqlError &) {
    return false; // It is in use, or opening it will meet the same error.
}

} // namespace

std::optional<QString> damageInFiles(const QString &storePath)
{
    // Only its size is asked for: closing the file would drop the locks that SQLite holds on it in this process.
    const bool isLogged = hasLog(storePath);
    const QFileInfo file(storePath);
    if (!file.exists())
        return isLogged ? std::optional(Tr::tr("it is missing, though its log is there")) : std::nullopt;
    if (file.size() == 0)
        return Tr::tr("it is empty");
    // A checkpoint that was cut short may leave part of a page, which the log then still has.
    if (file.size() < SmallestPage || (file.size() % SmallestPage != 0 && !isLogged))
        return Tr::tr("it is cut short");
    if (isLogged && isLogDamaged(storePath))
        return Tr::tr("part of its log, %1, cannot be read").arg(QFileInfo(logPathOf(storePath)).fileName());
    return std::nullopt;
}

bool hasLog(const QString &storePath)
{
    return QFileInfo(logPathOf(storePath)).size() > 0;
}

} // namespace quayside
