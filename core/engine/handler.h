#pragma once

#include "core/engine/run.h"

namespace quayside {

/// Does the work of one queue. The engine calls it on the engine's thread. It is destroyed on another, once each of
/// its runs has been reported.
class Handler
{
public:
    virtual ~Handler() = default;

    /// Must not block. The handler applies the policy's timeout and watches each run's CancelToken.
    virtual void start(std::vector<RunPtr> runs) = 0;
};

} // namespace quayside
