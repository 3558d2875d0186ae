#pragma once

#include "core/base/cancel_token.h"

#include <functional>
#include <limits>
#include <thread>

namespace quayside::tables {

/// What all passes over one file share: how it is cut, when to stop, and whom to tell how far they are.
class Reading
{
public:
    /// Small enough that a piece, its cells and its output fit in a core's cache together.
    static constexpr size_t usualPieceBytes = size_t{128} << 10;

    explicit Reading(const CancelToken &cancel, std::function<void(double)> onProgress = {})
        : m_cancel(cancel), m_onProgress(std::move(onProgress))
    {
    }

    size_t pieceBytes = usualPieceBytes;
    /// Passes end quietly once they are this far into the text.
    size_t horizon = std::numeric_limits<size_t>::max();

    /// The pass that follows fills `share` of what is left of the progress bar.
    void beginPass(double share)
    {
        m_passStart = m_passEnd;
        m_passEnd += (1 - m_passEnd) * share;
    }

    /// Fails if the work was cancelled. Any thread may call it; only the one that made this object reports.
    Result<> reached(double shareOfPass) const
    {
        if (m_onProgress && std::this_thread::get_id() == m_thread)
            m_onProgress(m_passStart + (m_passEnd - m_passStart) * shareOfPass);
        return m_cancel.check();
    }

private:
    const CancelToken &m_cancel;
    std::function<void(double)> m_onProgress;
    std::thread::id m_thread = std::this_thread::get_id();
    double m_passStart = 0;
    double m_passEnd = 0;
};

} // namespace quayside::tables
