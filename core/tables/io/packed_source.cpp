#include "core/tables/io/packed_source.h"

#include "core/tables/table_limits.h"

#include <KZip>
#include <QFileInfo>
#include <zlib.h>

#include <array>

namespace quayside::tables {
namespace {

Failure damagedArchive()
{
    return fail(Tr::tr("The archive is damaged, or protected by a password."));
}

Result<> checkUnpackedSize(size_t unpacked, size_t packed)
{
    const size_t limit = std::clamp(packed * limits::packingRatio, limits::freelyUnpackedBytes, limits::unpackedBytes);
    if (unpacked <= limit)
        return {};
    return fail(Tr::tr("It unpacks to more than %1 MiB, the limit for its size.").arg(limit / limits::mebibyte));
}

/// KArchive's own devices end quietly where their input does, and a file cut short must not pass for a whole one.
class InflatingStream : public ByteStream
{
public:
    enum Wrapper { None = -MAX_WBITS, Gzip = MAX_WBITS + 16 };

    InflatingStream(Stream packed, size_t packedSize, Wrapper wrapper)
        : m_packed(std::move(packed)), m_packedSize(packedSize), m_wrapper(wrapper)
    {
        if (inflateInit2(&m_zlib, wrapper) != Z_OK)
            qBadAlloc();
    }
    ~InflatingStream() override { inflateEnd(&m_zlib); }
    Q_DISABLE_COPY_MOVE(InflatingStream)

    Result<size_t> read(std::span<char> buffer) override
    {
        m_zlib.next_out = reinterpret_cast<Bytef *>(buffer.data());
        m_zlib.avail_out = uInt(buffer.size());
        while (m_zlib.avail_out > 0) {
            if (m_zlib.avail_in == 0) {
                m_zlib.next_in = reinterpret_cast<Bytef *>(m_input.data());
                m_zlib.avail_in = uInt(TRY(m_packed->read(m_input)));
            }
            if (m_ended) {
                // Files joined end to end are one gzip file; zeros after the last are padding.
                if (m_wrapper != Gzip || m_zlib.avail_in == 0 || *m_zlib.next_in == 0)
                    break;
                inflateReset(&m_zlib);
            }
            const int status = inflate(&m_zlib, Z_NO_FLUSH);
            if (status == Z_BUF_ERROR)
                return fail(Tr::tr("The archive is cut short."));
            if (status != Z_OK && status != Z_STREAM_END)
                return damagedArchive();
            m_ended = status == Z_STREAM_END;
        }
        const size_t count = buffer.size() - m_zlib.avail_out;
        m_unpackedSize += count;
        TRY(checkUnpackedSize(m_unpackedSize, m_packedSize));
        return count;
    }

    double progress() const override { return m_packed->progress(); }

private:
    Stream m_packed;
    size_t m_packedSize;
    Wrapper m_wrapper;
    z_stream m_zlib{};
    std::array<char, 1 << 16> m_input{};
    size_t m_unpackedSize = 0;
    bool m_ended = false;
};

class ChecksummedStream : public ByteStream
{
public:
    ChecksummedStream(Stream bytes, uLong expected) : m_bytes(std::move(bytes)), m_expected(expected) {}

    Result<size_t> read(std::span<char> buffer) override
    {
        const size_t count = TRY(m_bytes->read(buffer));
        if (count > 0)
            m_checksum = crc32_z(m_checksum, reinterpret_cast<const Bytef *>(buffer.data()), count);
        if (count < buffer.size() && m_checksum != m_expected)
            return damagedArchive();
        return count;
    }

    double progress() const override { return m_bytes->progress(); }

private:
    Stream m_bytes;
    uLong m_expected;
    uLong m_checksum = 0;
};

Source zipEntrySource(const QString &path, const KZipFileEntry &entry)
{
    constexpr int stored = 0;
    return [packed = fileSource(path, entry.position(), entry.compressedSize()), packedSize = entry.compressedSize(),
            size = entry.size(), method = entry.encoding(), checksum = quint32(entry.crc32())]() -> Result<Stream> {
        if (method != stored && method != Z_DEFLATED)
            return fail(Tr::tr("The archive is protected by a password, or packed by a method other than Deflate."));
        TRY(checkUnpackedSize(size, packedSize));
        Stream stream = TRY(packed());
        if (method == Z_DEFLATED)
            stream = std::make_unique<InflatingStream>(std::move(stream), packedSize, InflatingStream::None);
        return std::make_unique<ChecksummedStream>(std::move(stream), checksum);
    };
}

} // namespace

Source gzipSource(const QString &path)
{
    return [path]() -> Result<Stream> {
        return std::make_unique<InflatingStream>(TRY(fileSource(path)()), QFileInfo(path).size(),
                                                 InflatingStream::Gzip);
    };
}

Result<QMap<QString, Source>> zipSources(const QString &path)
{
    KZip zip(path);
    if (!zip.open(QIODevice::ReadOnly))
        return fail(Tr::tr("The archive is cut short or damaged."));

    QMap<QString, Source> sources;
    QList<std::pair<QString, const KArchiveDirectory *>> folders{{QString(), zip.directory()}};
    while (!folders.isEmpty()) {
        const auto [prefix, folder] = folders.takeLast();
        for (const QString &name : folder->entries()) {
            const KArchiveEntry *entry = folder->entry(name);
            if (const auto *file = dynamic_cast<const KZipFileEntry *>(entry))
                sources.insert(QString(prefix + name).replace(u'\\', u'/'), zipEntrySource(path, *file));
            else if (const auto *inner = dynamic_cast<const KArchiveDirectory *>(entry); inner && inner != folder)
                folders.append({prefix + name + u'/', inner});
        }
    }
    return sources;
}

} // namespace quayside::tables
