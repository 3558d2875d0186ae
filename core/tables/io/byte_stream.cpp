#include "core/tables/io/byte_stream.h"

#include <QFile>
#include <QFileInfo>

namespace quayside::tables {
namespace {

class FileStream : public ByteStream
{
public:
    Result<> open(const QString &path, qint64 offset, qint64 size)
    {
        // Asked first, since opening a pipe would wait for its writer.
        if (const QFileInfo info(path); info.exists() && !info.isFile())
            return fail(Tr::tr("It is a folder or a pipe, not a file."));
        m_file.setFileName(path);
        if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) || !m_file.seek(offset))
            return failure();
        m_size = size < 0 ? m_file.size() - offset : size;
        return {};
    }

    Result<size_t> read(std::span<char> buffer) override
    {
        const qint64 count = m_file.read(buffer.data(), std::min(qint64(buffer.size()), m_size - m_done));
        if (count < 0)
            return failure();
        m_done += count;
        return count;
    }

    double progress() const override { return m_size > 0 ? double(m_done) / double(m_size) : 1; }

private:
    Failure failure() const
    {
        return fail(Tr::tr("The file cannot be read: %1.").arg(m_file.errorString()), ErrorKind::Transient);
    }

    QFile m_file;
    qint64 m_size = 0;
    qint64 m_done = 0;
};

} // namespace

Source fileSource(const QString &path, qint64 offset, qint64 size)
{
    return [=]() -> Result<Stream> {
        auto stream = std::make_unique<FileStream>();
        TRY(stream->open(path, offset, size));
        return stream;
    };
}

Result<> readParts(const Source &source, size_t count, const std::function<Result<>(std::string_view)> &take)
{
    const Stream stream = TRY(source());
    std::vector<char> buffer(std::min<size_t>(count, 1 << 16));
    while (count > 0) {
        const size_t size = TRY(stream->read({buffer.data(), std::min(count, buffer.size())}));
        if (size == 0)
            break;
        TRY(take({buffer.data(), size}));
        count -= size;
    }
    return {};
}

Result<QByteArray> readStart(const Source &source, size_t count)
{
    QByteArray start;
    TRY(readParts(source, count, [&](std::string_view part) -> Result<> {
        start.append(part.data(), qsizetype(part.size()));
        return {};
    }));
    return start;
}

Result<> writeBytes(QIODevice &device, std::string_view bytes)
{
    if (device.write(bytes.data(), qint64(bytes.size())) != qint64(bytes.size()))
        return writeFailure(device);
    return {};
}

Failure writeFailure(const QIODevice &device)
{
    const auto *file = qobject_cast<const QFileDevice *>(&device);
    return fail(file && !file->fileName().isEmpty()
                    ? Tr::tr("%1 cannot be written: %2.").arg(file->fileName(), device.errorString())
                    : Tr::tr("The output cannot be written: %1.").arg(device.errorString()),
                ErrorKind::Transient);
}

} // namespace quayside::tables
