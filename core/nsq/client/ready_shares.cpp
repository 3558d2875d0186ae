#include "core/nsq/client/ready_shares.h"

#include <algorithm>

namespace quayside::nsq {

std::vector<int> shareReady(int capacity, std::span<const Demand> nodes, Steady::time_point now)
{
    std::vector<int> shares;
    std::vector<size_t> queue;
    int free = capacity;
    for (const Demand &node : nodes) {
        queue.push_back(shares.size());
        shares.push_back(std::min(node.held, node.limit));
        free -= node.held;
    }
    std::ranges::sort(queue, {}, [&](size_t i) { return std::pair(nodes[i].lastTurn, i); });

    const auto give = [&](size_t i, int most) {
        const int given = std::clamp(std::min(free, nodes[i].limit - shares[i]), 0, most);
        shares[i] += given;
        free -= given;
    };
    const auto spread = [&](bool overDry) {
        std::vector<size_t> takers = queue;
        while (free > 0) {
            std::erase_if(takers, [&](size_t i) { return nodes[i].isDry != overDry || shares[i] == nodes[i].limit; });
            if (takers.empty())
                return;
            const int each = std::max(1, free / int(takers.size()));
            for (const size_t i : takers)
                give(i, each);
        }
    };

    for (const size_t i : queue) {
        if (!nodes[i].isDry || now - nodes[i].lastTurn >= ProbeInterval)
            give(i, 1);
    }
    spread(false);
    spread(true);
    return shares;
}

} // namespace quayside::nsq
