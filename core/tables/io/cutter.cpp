#include "core/tables/io/cutter.h"

#include "core/tables/table_limits.h"

namespace quayside::tables {

Result<bool> Cutter::next(Piece &piece)
{
    if (m_finished || (m_heedsHorizon && m_offset >= m_reading.horizon))
        return false;
    if (!m_stream)
        m_stream = TRY(m_text.source()());

    Bytes &bytes = piece.text;
    bytes.clear();
    bytes.append(m_rest.view());
    piece.offset = m_offset;
    size_t cut = 0;
    while (cut == 0 && !m_finished) {
        if (bytes.size() > limits::rowBytes) {
            return m_text.failAt(m_offset, overlongCause().arg(limits::rowBytes / limits::mebibyte));
        }
        // Doubling keeps the searches of a long row linear in all.
        const size_t wanted =
            std::min(std::max(m_reading.pieceBytes, bytes.size()), limits::rowBytes + 1 - bytes.size());
        const size_t count = TRY(m_stream->read({bytes.room(wanted), wanted}));
        bytes.resize(bytes.size() + count);
        TRY(m_reading.reached(m_stream->progress()));
        piece.isLast = m_finished = count < wanted;
        cut = TRY(findCut(piece));
    }
    if (!m_finished) {
        m_rest.clear();
        m_rest.append(bytes.view().substr(cut));
        bytes.resize(cut);
        m_offset += cut;
    }
    return true;
}

} // namespace quayside::tables
