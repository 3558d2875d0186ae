#pragma once

#include "core/base/result.h"

#include <QIODevice>

#include <functional>
#include <memory>
#include <span>

namespace quayside::tables {

class ByteStream
{
public:
    virtual ~ByteStream() = default;

    /// Fills `buffer`, and returns less than its size only at the end.
    virtual Result<size_t> read(std::span<char> buffer) = 0;
    /// How much of the underlying file has been read, from 0 to 1.
    virtual double progress() const = 0;
};

using Stream = std::unique_ptr<ByteStream>;

/// Bytes that can be read from their start again and again, since some answers take a pass of their own.
using Source = std::function<Result<Stream>()>;

/// The file, or `size` bytes of it.
Source fileSource(const QString &path, qint64 offset = 0, qint64 size = -1);

/// The first `count` bytes, or all if there are fewer.
Result<QByteArray> readStart(const Source &source, size_t count);

/// Hands the first `count` bytes to `take`, a part at a time.
Result<> readParts(const Source &source, size_t count, const std::function<Result<>(std::string_view)> &take);

Result<> writeBytes(QIODevice &device, std::string_view bytes);
Failure writeFailure(const QIODevice &device);

} // namespace quayside::tables
