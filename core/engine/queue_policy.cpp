#include "core/engine/queue_policy.h"

#include <cmath>

namespace quayside {

Duration QueuePolicy::retryDelay(int failures, double spread) const
{
    using Exact = std::chrono::duration<double, std::milli>;
    const Exact longest = std::max<Duration>(backoff, 6h);
    const Exact doubled = backoff * std::exp2(std::clamp(failures - 1, 0, 40));
    return std::chrono::round<Duration>(std::min(doubled, longest) * (1 + spread / 4));
}

} // namespace quayside
