#include "core/nsq/client/deflate.h"

#define ZLIB_CONST
#include <zlib.h>

namespace quayside::nsq {
namespace {

constexpr int WithoutHeader = -MAX_WBITS;

/// Nothing if the stream is damaged.
std::optional<QByteArray> pump(z_stream &stream, int (*step)(z_streamp, int), QByteArrayView input)
{
    QByteArray output;
    std::array<char, 32 << 10> block;
    stream.next_in = reinterpret_cast<const Bytef *>(input.data());
    stream.avail_in = uInt(input.size());
    do {
        stream.next_out = reinterpret_cast<Bytef *>(block.data());
        stream.avail_out = uInt(block.size());
        if (const int status = step(&stream, Z_SYNC_FLUSH); status < 0 && status != Z_BUF_ERROR)
            return std::nullopt;
        output.append(block.data(), qsizetype(block.size() - stream.avail_out));
    } while (stream.avail_out == 0);
    return output;
}

} // namespace

Deflate::Deflate() : m_out(std::make_unique<z_stream>()), m_in(std::make_unique<z_stream>())
{
    deflateInit2(m_out.get(), Z_BEST_SPEED, Z_DEFLATED, WithoutHeader, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    inflateInit2(m_in.get(), WithoutHeader);
}

Deflate::~Deflate()
{
    deflateEnd(m_out.get());
    inflateEnd(m_in.get());
}

QByteArray Deflate::pack(QByteArrayView plain)
{
    return pump(*m_out, deflate, plain).value_or(QByteArray());
}

Result<QByteArray> Deflate::unpack(QByteArrayView packed)
{
    if (std::optional<QByteArray> plain = pump(*m_in, inflate, packed))
        return *std::move(plain);
    return fail(Tr::tr("Its compressed data is damaged."), ErrorKind::Unreachable);
}

} // namespace quayside::nsq
