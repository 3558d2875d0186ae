#pragma once

#include "core/engine/run.h"

namespace quayside {

/// Does the work of one queue. The engine calls and destroys it on the engine's thread, and destroys it only once
/// each of its runs has been reported.
class Handler
{
public:
    virtual ~Handler() = default;

    /// Must not block. The handler applies the policy's timeout and watches each run's CancelToken.
    virtual void start(std::vector<RunPtr> runs) = 0;
};

} // namespace quayside
