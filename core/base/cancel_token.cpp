#include "core/base/cancel_token.h"

namespace quayside {

void CancelToken::cancel(CancelReason reason)
{
    CancelReason none = CancelReason::None;
    m_reason.compare_exchange_strong(none, reason);
}

CancelReason CancelToken::reason() const
{
    const CancelReason given = m_reason;
    const bool expires = m_deadline != std::chrono::steady_clock::time_point::max();
    if (given == CancelReason::None && expires && std::chrono::steady_clock::now() >= m_deadline)
        return CancelReason::TimedOut;
    return given;
}

Result<> CancelToken::check() const
{
    if (isCancelled())
        return fail(Tr::tr("The work was stopped."), ErrorKind::Cancelled);
    return {};
}

} // namespace quayside
