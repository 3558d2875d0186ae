#pragma once

#include "core/base/result.h"

#include <functional>
#include <vector>

namespace quayside::tables {

/// Three steps that each piece of a file goes through. They are given the index of the slot that holds the piece.
struct Stages
{
    std::function<Result<bool>(size_t)> fetch; ///< One at a time, in order. False when there is no more.
    std::function<Result<>(size_t)> work;      ///< Several at once.
    std::function<Result<>(size_t)> commit;    ///< One at a time, in order.
};

/// How many pieces can be under way, which bounds the memory in use.
size_t pipelineSlots();

/// Runs the stages on the calling thread and on idle ones of the global pool. Of several failures, it returns the
/// one that comes first in the file, however the threads were timed.
Result<> runPipeline(const Stages &stages);

} // namespace quayside::tables
