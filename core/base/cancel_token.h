#pragma once

#include "core/base/result.h"

#include <atomic>
#include <chrono>

namespace quayside {

enum class CancelReason { None, Requested, TimedOut, ShuttingDown };

/// Tells blocking work to stop. The work polls it; any thread may cancel. The first reason stays.
class CancelToken
{
public:
    void cancel(CancelReason reason);
    /// Call before the work starts, on its thread.
    void expireAfter(std::chrono::milliseconds timeout) { m_deadline = std::chrono::steady_clock::now() + timeout; }

    CancelReason reason() const;
    bool isCancelled() const { return reason() != CancelReason::None; }
    /// Fails with ErrorKind::Cancelled once the work should stop.
    Result<> check() const;

private:
    std::atomic<CancelReason> m_reason = CancelReason::None;
    std::chrono::steady_clock::time_point m_deadline = std::chrono::steady_clock::time_point::max();
};

} // namespace quayside
