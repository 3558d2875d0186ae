#pragma once

#include "core/tables/io/bytes.h"
#include "core/tables/io/pipeline.h"
#include "core/tables/io/reading.h"
#include "core/tables/io/text_source.h"

namespace quayside::tables {

/// A stretch of a text that holds whole rows, and so can be parsed without the rest.
struct Piece
{
    struct Span
    {
        size_t begin = 0;
        size_t end = 0;
    };

    Bytes text;
    size_t offset = 0; ///< Of `text` in the whole.
    bool isLast = false;
    std::vector<Span> records; ///< For XML: runs of records, without the markup around them.
    qint64 recordsBefore = 0;  ///< For XML.
};

/// One pass over a text, in pieces. Each format says where a piece may end.
class Cutter
{
public:
    Cutter(const TextSource &text, const Reading &reading) : m_text(text), m_reading(reading) {}
    virtual ~Cutter() = default;

    /// False when there is no more.
    Result<bool> next(Piece &piece);

    /// Reads on to the end of the text, however near the reading's horizon is.
    void ignoreHorizon() { m_heedsHorizon = false; }

protected:
    /// How many bytes of the piece to keep; the rest starts the next one. With 0, it is asked again with more text.
    /// The last piece is kept whole.
    virtual Result<size_t> findCut(Piece &piece) = 0;
    /// What may be wrong when no cut is found within the limit on the size of a row, which is %1 MiB.
    virtual QString overlongCause() const = 0;

    const TextSource &text() const { return m_text; }

private:
    const TextSource &m_text;
    const Reading &m_reading;
    Stream m_stream;
    Bytes m_rest;
    size_t m_offset = 0;
    bool m_heedsHorizon = true;
    bool m_finished = false;
};

/// Runs `work(piece, state)` on several pieces at once, and then `commit(state)` for each in order. A State is used
/// again for later pieces.
template <typename State>
Result<> forEachPiece(Cutter &cutter, const auto &work, const auto &commit)
{
    std::vector<std::pair<Piece, State>> held(pipelineSlots());
    return runPipeline({
        .fetch = [&](size_t slot) { return cutter.next(held[slot].first); },
        .work = [&](size_t slot) { return work(held[slot].first, held[slot].second); },
        .commit = [&](size_t slot) { return commit(held[slot].second); },
    });
}

} // namespace quayside::tables
