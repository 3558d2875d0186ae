#pragma once

#include "core/base/result.h"

#include <memory>

struct z_stream_s;

namespace quayside::nsq {

/// Both directions of a connection's raw deflate stream.
class Deflate
{
public:
    Deflate();
    ~Deflate();

    /// Flushed, so that the other side can read all of it at once.
    QByteArray pack(QByteArrayView plain);
    Result<QByteArray> unpack(QByteArrayView packed);

private:
    std::unique_ptr<z_stream_s> m_out;
    std::unique_ptr<z_stream_s> m_in;
};

} // namespace quayside::nsq
