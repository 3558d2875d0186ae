#pragma once

#include "core/base/clock.h"

#include <span>
#include <vector>

namespace quayside::nsq {

/// What a consumer knows of one nsqd when it shares out its slots.
struct Demand
{
    int held = 0;                ///< Messages from it that are not answered yet.
    int limit = 0;               ///< Its max_rdy_count.
    bool isDry = false;          ///< It had nothing to send at its last turn.
    Steady::time_point lastTurn; ///< When it last sent a message, or was found dry.
};

/// A dry node is offered a slot this long after its last turn, even while others could use it.
constexpr auto ProbeInterval = 1s;

/// The RDY count for each node, such that held and offered messages together stay within `capacity`. Free slots go to
/// the nodes that have messages, evenly; where there are too few, to those that have waited longest.
std::vector<int> shareReady(int capacity, std::span<const Demand> nodes, Steady::time_point now);

} // namespace quayside::nsq
